import type { Codec } from "@orrery/protocol";
import type { ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { framesOf, holdersAt, MOVES_PER_PAGE, pageOfMove } from "@orrery/sdk";
import { useMemo, useRef } from "preact/hooks";
import { useRoom } from "#lobby";
import type { Place } from "./address.ts";

/** One move of a replay, as a game draws it. */
export interface Moment<View> {
  readonly view: View;
  /** The view before this move. Undefined at the start. */
  readonly previous: View | undefined;
  /** Undefined for a spectator, and with everything shown. */
  readonly seat: number | undefined;
  readonly showsAll: boolean;
  /** By seat, whoever holds it at this move. */
  readonly names: readonly string[];
  /** Of anyone who held a seat. */
  nameOf(playerId: string): string;
  /** How fast to act the move out: 1 as in play, and `Infinity` after a jump or a step back. */
  readonly speed: number;
}

export interface Shown<View> {
  readonly page: ReplayPage;
  readonly place: Place;
  /** The move changed nothing from this point of view. */
  readonly isUnseen: boolean;
  readonly moment: Moment<View>;
}

/** What to draw: the place, or the last one drawn while its page is on the way. */
export function useMoment<View>(
  codec: Codec<View>,
  page: ReplayPage | undefined,
  place: Place,
  speed: number,
): Shown<View> | undefined {
  const last = useRef<{ page: ReplayPage; place: Place; speed: number } | undefined>(undefined);
  if (page && place.move <= page.moves) last.current = { page, place, speed };
  const held = last.current;
  const frames = useMemo(() => (held ? framesOf(held.page) : []), [held?.page]);
  const at = held ? held.place.move - pageOfMove(held.place.move) * MOVES_PER_PAGE : 0;
  const [before, bytes] = [frames[at - 1], frames[at]];
  const view = useMemo(() => bytes && codec.decode(bytes), [bytes]);
  const previous = useMemo(() => before && codec.decode(before), [before]);
  const { playerIds = [], handovers = [] } = held?.page ?? {};
  const players = useRoom(undefined, [...handovers.map(({ formerId }) => formerId), ...playerIds]).names;
  if (!held || view === undefined) return undefined;

  const { viewer } = held.place;
  const nameOf = (playerId: string): string => players.get(playerId)?.displayName ?? "…";
  const names = holdersAt(held.page, held.place.move).map(nameOf);
  const seat = typeof viewer === "number" ? viewer : undefined;
  const moment = { view, previous, seat, showsAll: viewer === "all", names, nameOf, speed: held.speed };
  return { page: held.page, place: held.place, isUnseen: before === bytes, moment };
}
