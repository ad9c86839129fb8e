import { createDelta } from "@orrery/protocol/delta";
import type { Handover, ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { type Decider, fold } from "@orrery/rules";
import type { Recorded } from "@orrery/runtime";
import { MOVES_PER_PAGE } from "@orrery/sdk";
import type { ReplayedGame } from "./game.ts";
import type { Pace } from "./pacer.ts";

type Evolution<State, Event> = Pick<Decider<State, never, Event>, "initial" | "evolve">;

/** A finished match, cut into moves. */
export interface Reel<State, Event> {
  /** The first holds the events that started the match. */
  readonly moves: readonly (readonly Event[])[];
  /** The state that each page's first move was made in, so that a late page costs no more than an early one. */
  readonly pageStarts: readonly State[];
  readonly chapters: number[];
  readonly handovers: Handover[];
  /** Everyone who has held a seat. */
  readonly players: ReadonlySet<string>;
  readonly eventCount: number;
}

export type Frames = Pick<ReplayPage, "firstFrame" | "deltas">;

export async function windReel<State, Event>(
  history: AsyncIterator<Recorded<Event>>,
  rules: Evolution<State, Event>,
  game: Pick<ReplayedGame<State, Event, unknown>, "seats" | "beginsMove" | "chapter">,
  pace: Pace,
): Promise<Reel<State, Event>> {
  const moves: Event[][] = [];
  let eventCount = 0;
  let lastAtMs: number | undefined;
  // Each event is decoded as it is asked for, which is work like any other.
  const next = (): Promise<IteratorResult<Recorded<Event>>> => pace(() => history.next());
  for (let read = await next(); !read.done; read = await next()) {
    eventCount++;
    const { event, atMs } = read.value;
    if (atMs !== lastAtMs || game.beginsMove?.(event)) moves.push([]);
    moves.at(-1)?.push(event);
    lastAtMs = atMs;
  }

  const pageStarts: State[] = [];
  const chapters: number[] = [];
  const handovers: Handover[] = [];
  const players = new Set<string>();
  let state = structuredClone(rules.initial);
  for (const [move, events] of moves.entries()) {
    const before = state;
    if (move % MOVES_PER_PAGE === 0) pageStarts.push(before);
    state = await pace(() => fold(rules, before, events));
    if (move > 0 && game.chapter?.(state) !== game.chapter?.(before)) chapters.push(move);
    const holders = game.seats(state);
    for (const playerId of holders) players.add(playerId);
    for (const [seat, formerId] of move > 0 ? game.seats(before).entries() : []) {
      if (formerId !== holders[seat]) handovers.push({ move, seat, formerId });
    }
  }
  return { moves, pageStarts, chapters, handovers, players, eventCount };
}

export async function renderPage<State, Event>(
  { moves, pageStarts }: Reel<State, Event>,
  page: number,
  rules: Evolution<State, Event>,
  render: (state: State, events: readonly Event[]) => Promise<Uint8Array>,
  pace: Pace,
): Promise<Frames> {
  const frames: Frames = { firstFrame: new Uint8Array(), deltas: [] };
  let state = pageStarts[page] as State;
  let last: Uint8Array | undefined;
  for (const events of moves.slice(page * MOVES_PER_PAGE, (page + 1) * MOVES_PER_PAGE + 1)) {
    await pace(async () => {
      state = fold(rules, state, events);
      const frame = await render(state, events);
      if (!last) frames.firstFrame = frame;
      else frames.deltas.push(Buffer.compare(last, frame) === 0 ? new Uint8Array() : createDelta(last, frame));
      last = frame;
    });
  }
  return frames;
}
