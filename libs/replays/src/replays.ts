import { encode } from "@orrery/protocol";
import { ReplayCursor, type ReplayPage, Viewpoint } from "@orrery/protocol/platform/v1/replay";
import type { Tagged } from "@orrery/rules";
import { isRefusal, RefusalError, type Service, type Streams } from "@orrery/runtime";
import { pageOfMove } from "@orrery/sdk";
import { LRUCache } from "lru-cache";
import type { ReplayedGame } from "./game.ts";
import { MAX_CACHED_EVENTS, MAX_CACHED_PAGE_BYTES, MAX_EVENTS, PAGE_OVERHEAD_BYTES } from "./limits.ts";
import { Pacer } from "./pacer.ts";
import { type Frames, type Reel, renderPage, windReel } from "./reel.ts";
import { matchIdOf, shareIdOf } from "./share-ids.ts";

/** A game's `getReplay`. */
export type ReplayHandler = (
  request: { id: string; cursor?: ReplayCursor | undefined },
  call: { playerId: string },
) => Promise<{ page: ReplayPage }>;

function notFound(): RefusalError {
  return new RefusalError("replay_not_found", "There is no such replay. A match has one once it is over.");
}

/** Keeps what is made, and makes it once for all who ask meanwhile. */
function cacheOf<Value extends object>(
  maxSize: number,
  sizeCalculation: (value: Value) => number,
): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const cache = new LRUCache<string, Value, () => Promise<Value>>({
    maxSize,
    sizeCalculation,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  return (key, make) => cache.forceFetch(key, { context: make });
}

/** Answers a game's `GetReplay`, from the log of each finished match. */
export class Replays<State, Command, Event extends Tagged, Content, Frame> {
  readonly #service: Pick<Service, "history">;
  readonly #streams: Streams<State, Command, Event, Content>;
  readonly #game: ReplayedGame<State, Event, Frame>;
  readonly #key: Buffer;
  readonly #pacer = new Pacer();
  readonly #reels = cacheOf<Reel<State, Event>>(MAX_CACHED_EVENTS, ({ eventCount }) => eventCount);
  readonly #pages = cacheOf<Frames>(MAX_CACHED_PAGE_BYTES, ({ firstFrame, deltas }) =>
    deltas.reduce((bytes, delta) => bytes + delta.length, firstFrame.length + PAGE_OVERHEAD_BYTES),
  );

  constructor(
    service: Pick<Service, "history" | "keyedHash">,
    streams: Streams<State, Command, Event, Content>,
    game: ReplayedGame<NoInfer<State>, NoInfer<Event>, Frame>,
  ) {
    this.#service = service;
    this.#streams = streams;
    this.#game = game;
    this.#key = service.keyedHash("replay", streams.definition.kind);
  }

  readonly page: ReplayHandler = async ({ id, cursor = ReplayCursor.create() }, { playerId }) => {
    const game = this.#game;
    const { rules } = this.#streams.definition;
    const sharedId = matchIdOf(this.#key, id);
    if (!sharedId && !playerId) throw notFound();
    const matchId = sharedId ?? id;
    const end = await this.#streams.read(matchId).catch((error) => {
      throw isRefusal(error, "invalid_id") ? notFound() : error;
    });
    if (!game.isOver(end)) throw notFound();

    const reel = await this.#reels(matchId, () => this.#wind(matchId));
    if (!sharedId && !game.spectatorView && !reel.players.has(playerId)) throw notFound();
    if (await game.isSealed?.(end)) {
      throw new RefusalError("replay_sealed", "This replay opens once nobody can still be playing the same game.");
    }

    const playerIds = [...game.seats(end)];
    const moves = reel.moves.length - 1;
    const { name, view } = this.#viewpointOf(cursor, playerIds.length);
    if (cursor.page > pageOfMove(moves)) {
      throw new RefusalError("invalid_page", `The pages of this replay go from 0 to ${pageOfMove(moves)}.`);
    }
    const render = async (state: State, events: readonly Event[]): Promise<Uint8Array> =>
      encode(game.frame, await view(state, events));
    const frames = await this.#pages(`${matchId} ${name} ${cursor.page}`, () =>
      this.#pacer.run((pace) => renderPage(reel, cursor.page, rules, render, pace)),
    );
    const shareId = shareIdOf(this.#key, matchId);
    const hasSpectator = game.spectatorView !== undefined;
    const { chapters, handovers } = reel;
    return { page: { shareId, moves, playerIds, hasSpectator, chapters, handovers, ...frames } };
  };

  async #wind(matchId: string): Promise<Reel<State, Event>> {
    const streams = this.#streams;
    if ((await streams.length(matchId)) > MAX_EVENTS) {
      throw new RefusalError("replay_too_long", `A match of more than ${MAX_EVENTS} events has no replay.`);
    }
    const { rules } = streams.definition;
    return this.#pacer.run((pace) => windReel(this.#service.history(streams, matchId), rules, this.#game, pace));
  }

  #viewpointOf(
    { viewpoint, seat }: ReplayCursor,
    seats: number,
  ): { name: string; view: ReplayedGame<State, Event, Frame>["fullView"] } {
    const { seatView, spectatorView, fullView } = this.#game;
    if (viewpoint === Viewpoint.SEAT) {
      if (seat >= seats) throw new RefusalError("invalid_viewpoint", `The seats go from 0 to ${seats - 1}.`);
      return { name: String(seat), view: (state, events) => seatView(state, seat, events) };
    }
    const view = viewpoint === Viewpoint.SPECTATOR ? spectatorView : fullView;
    if (!view) throw new RefusalError("invalid_viewpoint", "This game has no spectators.");
    return { name: viewpoint, view };
  }
}
