import { encode } from "@orrery/protocol";
import { ReplayCursor, type ReplayPage, Viewpoint } from "@orrery/protocol/platform/v1/replay";
import type { Decider, Tagged } from "@orrery/rules";
import {
  type Call,
  isRefusal,
  type Opened,
  RefusalError,
  type Service,
  type Streams,
  type StreamsOf,
} from "@orrery/runtime";
import { pageOfMove } from "@orrery/sdk";
import { cacheOf } from "./cache.ts";
import type { ReplayedGame } from "./game.ts";
import { MAX_CACHED_EVENTS, MAX_CACHED_PAGE_BYTES, MAX_EVENTS, PAGE_OVERHEAD_BYTES } from "./limits.ts";
import { Pacer } from "./pacer.ts";
import { type Frames, type Reel, renderPage, windReel } from "./reel.ts";
import { type Link, linkOf, shareIdOf } from "./share-ids.ts";
import { editions } from "./withdrawals.ts";

/** The two methods that a game's contract has for its replays. */
export interface ReplayHandlers {
  getReplay(
    request: { id: string; cursor?: ReplayCursor | undefined },
    call: Pick<Call, "playerId">,
  ): Promise<{ page: ReplayPage }>;
  withdrawReplayLinks(request: { id: string }, call: Call<Record<never, never>>): Promise<Record<never, never>>;
}

type Replayed<State, Event, Frame, Rules> =
  ReplayedGame<State, Event, Frame> | ((rules: Rules) => ReplayedGame<State, Event, Frame>);

interface Found<State, Event, Frame, Rules> {
  readonly matchId: string;
  readonly link: Link | undefined;
  readonly opened: Opened<State, Rules>;
  readonly game: ReplayedGame<State, Event, Frame>;
  readonly reel: Reel<State, Event>;
}

function notFound(): RefusalError {
  return new RefusalError("replay_not_found", "There is no such replay. A match has one once it is over.");
}

/** Answers a game's `GetReplay`, from the log of each finished match. */
export class Replays<
  State,
  Command,
  Event extends Tagged,
  Content,
  Rules extends Decider<State, Command, Event, Content>,
  Frame,
> {
  readonly #streams: Streams<State, Command, Event, Content, Rules>;
  readonly #gameOf: (rules: Rules) => ReplayedGame<State, Event, Frame>;
  readonly #key: Buffer;
  readonly #editions: StreamsOf<typeof editions>;
  readonly #pacer = new Pacer();
  readonly #reels = cacheOf<Reel<State, Event>>(MAX_CACHED_EVENTS, ({ eventCount }) => eventCount);
  readonly #pages = cacheOf<Frames>(MAX_CACHED_PAGE_BYTES, ({ firstFrame, deltas }) =>
    deltas.reduce((bytes, delta) => bytes + delta.length, firstFrame.length + PAGE_OVERHEAD_BYTES),
  );

  /** For pinned streams, `game` is a function of each match's own rules. */
  constructor(
    service: Pick<Service, "describeReplayFrames" | "keyedHash" | "streams">,
    streams: Streams<State, Command, Event, Content, Rules>,
    game: Replayed<NoInfer<State>, NoInfer<Event>, Frame, NoInfer<Rules>>,
  ) {
    this.#streams = streams;
    this.#gameOf = typeof game === "function" ? game : () => game;
    service.describeReplayFrames(this.#gameOf(streams.rulebook.latest.rules).frame);
    this.#key = service.keyedHash("replay", streams.definition.kind);
    this.#editions = service.streams({ kind: `${streams.definition.kind}-links`, rules: editions });
  }

  get handlers(): ReplayHandlers {
    return { getReplay: this.page, withdrawReplayLinks: this.#withdraw };
  }

  readonly page: ReplayHandlers["getReplay"] = async ({ id, cursor = ReplayCursor.create() }, { playerId }) => {
    const { matchId, link, opened, game, reel } = await this.#find(id, playerId);
    const { state: end, rules, rulesHash, epoch, complete } = opened;
    const edition = await this.#editions.read(matchId);
    const heldSeat = reel.players.has(playerId);
    if (!heldSeat && !(link ? link.edition === edition : game.spectatorView)) throw notFound();
    if (await game.isSealed?.(end)) {
      throw new RefusalError("replay_sealed", "This replay opens once nobody can still be playing the same game.");
    }

    const playerIds = [...game.seats(end)];
    const moves = reel.moves.length - 1;
    const { name, view } = this.#viewpointOf(game, cursor, playerIds.length);
    if (cursor.page > pageOfMove(moves)) {
      throw new RefusalError("invalid_page", `The pages of this replay go from 0 to ${pageOfMove(moves)}.`);
    }
    const render = async (state: State, events: readonly Event[]): Promise<Uint8Array> =>
      encode(game.frame, complete(game.frame, await view(state, events)));
    const frames = await this.#pages(`${matchId} ${rulesHash} ${epoch} ${name} ${cursor.page}`, () =>
      this.#pacer.run((pace) => renderPage(reel, cursor.page, rules, render, pace)),
    );
    const shareId = shareIdOf(this.#key, { matchId, edition });
    const hasSpectator = game.spectatorView !== undefined;
    const { chapters, handovers } = reel;
    return { page: { shareId, moves, playerIds, hasSpectator, chapters, handovers, canWithdraw: heldSeat, ...frames } };
  };

  readonly #withdraw: ReplayHandlers["withdrawReplayLinks"] = async ({ id }, call) => {
    const { matchId, reel } = await this.#find(id, call.playerId);
    if (!reel.players.has(call.playerId)) throw notFound();
    return this.#editions.execute(call, matchId, { playerId: call.playerId });
  };

  /** The finished match that a share id or a match's id names. */
  async #find(id: string, playerId: string): Promise<Found<State, Event, Frame, Rules>> {
    const link = linkOf(this.#key, id);
    if (!link && !playerId) throw notFound();
    const matchId = link?.matchId ?? id;
    const opened = await this.#streams.open(matchId).catch((error) => {
      throw isRefusal(error, "invalid_id") ? notFound() : error;
    });
    const game = this.#gameOf(opened.rules);
    if (!game.isOver(opened.state)) throw notFound();
    const reel = await this.#reels(`${matchId} ${opened.rulesHash} ${opened.epoch}`, () =>
      this.#wind(matchId, opened.rules, game),
    );
    return { matchId, link, opened, game, reel };
  }

  async #wind(matchId: string, rules: Rules, game: ReplayedGame<State, Event, Frame>): Promise<Reel<State, Event>> {
    const streams = this.#streams;
    if ((await streams.length(matchId)) > MAX_EVENTS) {
      throw new RefusalError("replay_too_long", `A match of more than ${MAX_EVENTS} events has no replay.`);
    }
    return this.#pacer.run((pace) => windReel(streams.history(matchId), rules, game, pace));
  }

  #viewpointOf(
    { seatView, spectatorView, fullView }: ReplayedGame<State, Event, Frame>,
    { viewpoint, seat }: ReplayCursor,
    seats: number,
  ): { name: string; view: ReplayedGame<State, Event, Frame>["fullView"] } {
    if (viewpoint === Viewpoint.SEAT) {
      if (seat >= seats) throw new RefusalError("invalid_viewpoint", `The seats go from 0 to ${seats - 1}.`);
      return { name: String(seat), view: (state, events) => seatView(state, seat, events) };
    }
    const view = viewpoint === Viewpoint.SPECTATOR ? spectatorView : fullView;
    if (!view) throw new RefusalError("invalid_viewpoint", "This game has no spectators.");
    return { name: viewpoint, view };
  }
}
