import type { Holder, Step } from "@orrery/protocol/deduction/v1/play";
import type { MatchView, Table } from "@orrery/protocol/deduction/v1/view";
import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import { formatList, profile } from "#kit";
import { botName, type RoomLink } from "#lobby";
import { t } from "./messages.ts";

interface Act {
  readonly seat: number;
  readonly formerHolder?: Holder | undefined;
}

/** Who sits where. */
export interface Cast {
  player(seat: number): PlayerName | undefined;
  /** Which portrait a seat wears. */
  face(seat: number): number;
  /** Safe inside a sentence, even when written from right to left. */
  name(seat: number): string;
  names(seats: readonly number[]): string;
  /** Who did or said something from a seat: its former holder, or else whoever plays it, a bot that stands in included. */
  author(act: Act): string;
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

/** Everyone whom a view names, the seats first. */
export function playerIdsIn(view: MatchView | undefined): string[] {
  return [...(view?.seats.map(({ playerId }) => playerId) ?? []), ...(view?.table?.formerPlayerIds ?? [])];
}

export function villageOf(view: MatchView, link: RoomLink): Village | undefined {
  const { table, step, seats } = view;
  if (!table || !step) return undefined;
  const player = (seat: number): PlayerName | undefined => link.names.get(seats[seat]?.playerId ?? "");
  const nameOf = (playerId = ""): string => `\u2068${link.names.get(playerId)?.displayName ?? "…"}\u2069`;
  const name = (seat: number): string => nameOf(seats[seat]?.playerId);
  function author({ seat, formerHolder }: Act): string {
    const { playerId = "", bot } = formerHolder ?? seats[seat] ?? {};
    return bot && !botName(playerId) ? t.standIn(nameOf(playerId)) : nameOf(playerId);
  }
  const names = (some: readonly number[]): string => formatList(some.map(name));
  // The pseudos are public and drawn for each match, so the faces change from one to the next and stay in its replay.
  const firstFace = table.pseudos.join("").length;
  const face = (seat: number): number => firstFace + seat;
  const isHost = table.hostId === profile.value?.playerId;
  return { matchId: table.matchId, view, table, step, link, isHost, player, face, name, names, author };
}
