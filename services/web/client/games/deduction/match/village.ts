import type { Step } from "@orrery/protocol/deduction/v1/play";
import type { MatchView, Table } from "@orrery/protocol/deduction/v1/view";
import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import { formatList, profile } from "#kit";
import type { RoomLink } from "#lobby";

/** Who sits where. */
export interface Cast {
  player(seat: number): PlayerName | undefined;
  /** Safe inside a sentence, even when written from right to left. */
  name(seat: number): string;
  names(seats: readonly number[]): string;
}

/** A match as every part of its screen receives it. */
export interface Village extends Cast {
  readonly matchId: string;
  readonly view: MatchView;
  readonly table: Table;
  readonly step: Step;
  readonly link: RoomLink;
  readonly isHost: boolean;
}

export function villageOf(view: MatchView, link: RoomLink): Village | undefined {
  const { table, step, seats } = view;
  if (!table || !step) return undefined;
  const player = (seat: number): PlayerName | undefined => link.names.get(seats[seat]?.playerId ?? "");
  const name = (seat: number): string => `\u2068${player(seat)?.displayName ?? "…"}\u2069`;
  const names = (some: readonly number[]): string => formatList(some.map(name));
  const isHost = table.hostId === profile.value?.playerId;
  return { matchId: table.matchId, view, table, step, link, isHost, player, name, names };
}
