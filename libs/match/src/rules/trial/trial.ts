import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { type Context, type Decision, fold, frozen, Random, type Tagged } from "@orrery/rules";
import type { Channel, EventTable } from "../lifecycle/definition.ts";
import { type Lifecycle, lifecycle } from "../lifecycle/lifecycle.ts";
import type { Game } from "../turns/game.ts";
import type { Play } from "../turns/moves.ts";
import type { Values } from "../turns/settings.ts";
import type { Turn } from "../turns/state.ts";
import { turns } from "../turns/turns.ts";
import { type Seen, type TurnMatch, winnersOf } from "../turns/view.ts";
import { asStored } from "./stored.ts";

export interface TrialOptions<Settings, Content> {
  readonly seats?: number;
  readonly seed?: number;
  readonly settings?: Partial<Settings>;
  readonly content?: Content;
}

type From = number | "spectator" | "everything";

/** A match with no service behind it, for a game's tests. The same seed gives the same match. */
export class Trial<State, Events extends EventTable, Move, View, Settings = unknown, Content = undefined> {
  /** Its log, the kit's own events included. Each seat's player has the seat's number as an id. */
  readonly events: Tagged[] = [];
  readonly #rules: Lifecycle<Turn<State>, Play<Move>, Values, Content, Seen<View>, Seen<View>>;
  readonly #random: Random;
  readonly #content: Content;
  #match: TurnMatch<State>;
  #steps = 0;

  constructor(
    game: Game<State, Events, Move, View, Settings, Content>,
    { seats = game.seats.min, seed = 0, settings, content }: TrialOptions<Settings, Content> = {},
  ) {
    this.#rules = lifecycle("trial", turns({ ...game, allowsSpectators: true }));
    this.#random = new Random(String(seed));
    this.#content = frozen(content as Content);
    const holders = Array.from({ length: seats }, (_, seat) => ({ playerId: String(seat), bot: false }));
    const room = { matchId: "match", roomId: "room", seats: holders, settings };
    const opening = this.#rules.decide(null, { type: "OpenMatch", ...room }, this.#context());
    if (!opening.accepted) throw new Error(opening.message);
    this.#match = this.#record(null, opening.events);
  }

  get state(): State {
    return this.#match.state.game;
  }

  /** Undefined while the match goes on. */
  get winners(): number[] | undefined {
    return winnersOf(this.#match);
  }

  /** The turn, its window, who is waited for and the results, as everybody sees them. */
  get match(): MatchView {
    return this.#seen("spectator").match;
  }

  view(from: From): View {
    return this.#seen(from).view;
  }

  chat(from: number | "spectator"): readonly Channel[] {
    return this.#rules.chat(this.#match, String(from)) ?? [];
  }

  /** Gives "ok", or the code of the refusal. Name an earlier `turn` for a move that arrives late. */
  play(seat: number, move: Move, turn = this.#match.state.turn): string {
    const decision = this.#decide(seat, move, turn);
    if (decision.accepted) this.#match = this.#record(this.#match, decision.events);
    return decision.accepted ? "ok" : decision.code;
  }

  /** What `play` would give, without making the move. */
  check(seat: number, move: Move): string {
    const decision = this.#decide(seat, move, this.#match.state.turn);
    return decision.accepted ? "ok" : decision.code;
  }

  /** The turn's time runs out. It throws if the rules refuse a bot's move. */
  timeOut(): this {
    const step = `turn:${this.#match.state.turn}`;
    this.#match = this.#record(this.#match, this.#rules.clock.expire(this.#match, step, this.#context()));
    return this;
  }

  /** Time runs out in every turn, to the end. */
  playOut(): this {
    while (!this.winners) this.timeOut();
    return this;
  }

  #seen(from: From): Seen<View> {
    if (from === "everything") return this.#rules.replay.fullView(this.#match);
    return this.#rules.view(this.#match, String(from)) as Seen<View>;
  }

  #decide(seat: number, move: Move, turn: number): Decision<Tagged> {
    return this.#rules.decide(this.#match, { type: "Play", playerId: String(seat), turn, move }, this.#context());
  }

  #record(match: TurnMatch<State> | null, decided: readonly Tagged[]): TurnMatch<State> {
    const events = decided.map((event) => asStored(this.#rules.events, event));
    this.events.push(...events);
    return fold(this.#rules, match, events) as TurnMatch<State>;
  }

  #context(): Context<Content> {
    return { nowMs: 0, random: this.#random.fork(this.#steps++), content: this.#content };
  }
}
