import { type Context, type Decision, fold, Random, type Tagged } from "@orrery/rules";
import type { EventTable, Game } from "./game.ts";
import { type MatchRules, matchRules } from "./match.ts";
import type { Match } from "./state.ts";
import { SEES_EVERYTHING, viewerAt } from "./view.ts";

/** A match with no service behind it, for a game's tests. The same seed gives the same match. */
export class Trial<State, Events extends EventTable, Move, View> {
  readonly #game: Game<State, Events, Move, View>;
  readonly #rules: MatchRules<State, Move>;
  readonly #random: Random;
  #match: Match<State>;
  #steps = 0;

  constructor(game: Game<State, Events, Move, View>, { seats = game.seats.min, seed = 0 } = {}) {
    this.#game = game;
    this.#rules = matchRules({ ...game, name: "trial" });
    this.#random = new Random(String(seed));
    const holders = Array.from({ length: seats }, (_, seat) => ({ playerId: String(seat), bot: false }));
    const room = { matchId: "match", roomId: "room", seats: holders, settings: { turnSeconds: 0 } };
    const opening = this.#rules.decide(null, { type: "OpenMatch", ...room }, this.#context());
    if (!opening.accepted) throw new Error(opening.message);
    this.#match = fold(this.#rules, null, opening.events) as Match<State>;
  }

  get state(): State {
    return this.#match.state;
  }

  /** Undefined while the match goes on. */
  get winners(): number[] | undefined {
    return this.#match.winners;
  }

  view(from: number | "spectator" | "everything"): View {
    const viewer = from === "everything" ? SEES_EVERYTHING : viewerAt(from === "spectator" ? undefined : from);
    return this.#game.view(this.state, viewer);
  }

  /** Gives "ok", or the code of the refusal. */
  play(seat: number, move: Move): string {
    const command = { type: "Play", playerId: String(seat), turn: this.#match.turn, move } as const;
    const decision: Decision<Tagged> = this.#rules.decide(this.#match, command, this.#context());
    if (decision.accepted) this.#record(decision.events);
    return decision.accepted ? "ok" : decision.code;
  }

  /** The bot moves for whoever has not. It throws if the rules refuse that move. */
  timeOut(): this {
    this.#record(this.#rules.clock?.expire(this.#match, `turn:${this.#match.turn}`, this.#context()) ?? []);
    return this;
  }

  /** The bot plays every seat to the end. */
  playOut(): this {
    while (!this.winners) this.timeOut();
    return this;
  }

  #record(events: readonly Tagged[]): void {
    this.#match = fold(this.#rules, this.#match, events) as Match<State>;
  }

  #context(): Context {
    return { nowMs: 0, random: this.#random.fork(this.#steps++), content: undefined };
  }
}
