import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { type Context, type Decision, fold, frozen, Random, type Refused, type Tagged } from "@orrery/rules";
import type { Channel, EventTable } from "../lifecycle/definition.ts";
import { type Lifecycle, lifecycle } from "../lifecycle/lifecycle.ts";
import { choose } from "../turns/bots.ts";
import type { AnyGame, Game } from "../turns/game.ts";
import type { Play } from "../turns/moves.ts";
import type { Values } from "../turns/settings.ts";
import type { Turn } from "../turns/state.ts";
import { turns } from "../turns/turns.ts";
import { type Seen, type TurnMatch, winnersOf } from "../turns/view.ts";
import { type Draw, type Rig, RiggedRandom } from "./rig.ts";
import { asStored } from "./stored.ts";

export interface TrialOptions<Settings, Content> {
  readonly seats?: number;
  readonly seed?: number;
  readonly settings?: Partial<Settings>;
  readonly content?: Content;
  /** A recorded match to go on from, which has its own seats and settings. */
  readonly log?: readonly Tagged[];
  /** For a twin of a match, which differs from it in one draw. */
  readonly rig?: Rig | undefined;
}

export type From = number | "spectator" | "everything";
export type AnyTrial = Trial<unknown, EventTable, unknown, unknown, unknown, unknown>;

/** A match with no service behind it, for a game's tests. The same seed and accepted moves give the same match. */
export class Trial<State, Events extends EventTable, Move, View, Settings = unknown, Content = undefined> {
  readonly #game: Game<State, Events, Move, View, Settings, Content>;
  readonly #rules: Lifecycle<Turn<State>, Play<Move>, Values, Content, Seen<View>, Seen<View>>;
  readonly #seed: number;
  readonly #rig: Rig | undefined;
  readonly #content: Content;
  #events: readonly Tagged[] = [];
  #match: TurnMatch<State>;
  #steps = 0;
  #draws: readonly Draw[] = [];
  #drawing: Draw[] = [];

  constructor(
    game: Game<State, Events, Move, View, Settings, Content>,
    options: TrialOptions<Settings, Content> & {
      readonly copyOf?: Trial<State, Events, Move, View, Settings, Content>;
    } = {},
  ) {
    const { seats = game.seats.min, seed = 0, settings, content, log, rig, copyOf } = options;
    this.#game = game;
    this.#rules = copyOf ? copyOf.#rules : lifecycle("trial", turns({ ...game, allowsSpectators: true }));
    [this.#seed, this.#rig] = [seed, rig];
    this.#content = frozen(content as Content);
    if (copyOf) [this.#events, this.#steps, this.#draws] = [copyOf.#events, copyOf.#steps, copyOf.#draws];
    this.#match = copyOf ? copyOf.#match : this.#record(null, log ?? this.#opening(seats, settings));
  }

  /** Its log, the kit's own events included. Each seat's player has the seat's number as an id. */
  get events(): readonly Tagged[] {
    return this.#events;
  }

  /** What was drawn in the last step. */
  get draws(): readonly Draw[] {
    return this.#draws;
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
    return this.seen("spectator").match;
  }

  /** The answer of `GetMatch`, which is what a board is given. */
  seen(from: From): Seen<View> {
    if (from === "everything") return this.#rules.replay.fullView(this.#match);
    return this.#rules.view(this.#match, this.#idOf(from)) as Seen<View>;
  }

  view(from: From): View {
    return this.seen(from).view;
  }

  chat(from: number | "spectator"): readonly Channel[] {
    return this.#rules.chat(this.#match, this.#idOf(from)) ?? [];
  }

  /** Gives "ok", or the code of the refusal. Name an earlier `turn` for a move that arrives late. */
  play(seat: number, move: Move, turn = this.#match.state.turn): string {
    const decision = this.#decide(seat, move, turn);
    if (decision.accepted) this.#match = this.#record(this.#match, decision.events);
    return decision.accepted ? "ok" : decision.code;
  }

  /** What `play` would give, without making the move. */
  check(seat: number, move: Move): string {
    return this.refusal(seat, move)?.code ?? "ok";
  }

  /** The whole refusal that the move would meet, if any. */
  refusal(seat: number, move: Move, turn = this.#match.state.turn): Refused | undefined {
    const decision = this.#decide(seat, move, turn);
    return decision.accepted ? undefined : decision;
  }

  /** The move that `playBot` would make. */
  botMove(seat: number): Move {
    const given = { view: this.view(seat), content: this.#content };
    return choose(this.#game as AnyGame<State>, given, this.#context().random.fork(seat)) as Move;
  }

  /** The bot moves for one seat. Gives "ok" or "not_your_turn", and throws if the rules refuse its move. */
  playBot(seat: number): string {
    const seats = this.#match.seats.map((holder, at) => ({ ...holder, bot: at === seat }));
    const events = this.#rules.clock.expire(
      { ...this.#match, seats },
      `bots:${this.#match.state.turn}`,
      this.#context(),
    );
    if (events.length === 0) return "not_your_turn";
    this.#match = this.#record(this.#match, events);
    return "ok";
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

  /** A branch, which is played without changing this match. Another `seed` gives it other draws from here on. */
  copy(seed = this.#seed, rig = this.#rig): Trial<State, Events, Move, View, Settings, Content> {
    return new Trial(this.#game, { seed, rig, content: this.#content, copyOf: this });
  }

  #opening(count: number, settings: Partial<Settings> | undefined): readonly Tagged[] {
    const seats = Array.from({ length: count }, (_, seat) => ({ playerId: String(seat), bot: false }));
    const room = { matchId: "match", roomId: "room", seats, settings };
    const opening = this.#rules.decide(null, { type: "OpenMatch", ...room }, this.#context());
    if (!opening.accepted) throw new Error(opening.message);
    return opening.events;
  }

  #idOf(from: number | "spectator"): string {
    return this.#match.seats[from as number]?.playerId ?? "spectator";
  }

  #decide(seat: number, move: Move, turn: number): Decision<Tagged> {
    const command = { type: "Play", playerId: this.#idOf(seat), turn, move: frozen(move) } as const;
    return this.#rules.decide(this.#match, command, this.#context());
  }

  #record(match: TurnMatch<State> | null, decided: readonly Tagged[]): TurnMatch<State> {
    const events = decided.map((event) => asStored(this.#rules.events, event));
    const next = fold(this.#rules, match, events) as TurnMatch<State>;
    this.#events = [...this.#events, ...events];
    this.#draws = this.#drawing;
    this.#steps++;
    return next;
  }

  #context(): Context<Content> {
    const fair = new Random(String(this.#seed)).fork(this.#steps);
    this.#drawing = [];
    const random = new RiggedRandom(fair, this.#drawing, this.#rig?.step === this.#steps ? this.#rig : undefined);
    return { nowMs: 0, random, content: this.#content };
  }
}
