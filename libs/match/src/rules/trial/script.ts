import type { Tagged } from "@orrery/rules";
import type { EventTable } from "../lifecycle/definition.ts";
import type { Game } from "../turns/game.ts";
import type { Rig } from "./rig.ts";
import { Trial } from "./trial.ts";

export type Step<Move = unknown> =
  | { readonly kind: "move"; readonly seat: number; readonly move: Move }
  | { readonly kind: "bot"; readonly seat: number }
  | { readonly kind: "timeOut" };

/** All that it takes to play a match again. */
export interface Script<Move = unknown, Settings = unknown> {
  readonly seed: number;
  readonly seats: number;
  readonly settings?: Partial<Settings>;
  /** A recorded match that the steps go on from. */
  readonly log?: readonly Tagged[];
  readonly rig?: Rig;
  readonly steps: readonly Step<Move>[];
}

export interface Played<Match> {
  /** The match as it opened, and then after each step that could be played. */
  readonly positions: readonly Match[];
  /** Why the next step could not: the code of its refusal, or what a rule threw. */
  readonly stop?: { readonly refusal: string } | { readonly error: unknown };
}

/** Gives "ok", or the code of the refusal. */
export function playStep<State, Events extends EventTable, Move, View, Settings, Content>(
  match: Trial<State, Events, Move, View, Settings, Content>,
  step: Step<Move>,
): string {
  if (match.winners) return "match_over";
  if (step.kind === "move") return match.play(step.seat, step.move);
  if (step.kind === "bot") return match.playBot(step.seat);
  match.timeOut();
  return "ok";
}

/** Plays the steps for as long as they are legal. It throws only if the match cannot open. */
export function playScript<State, Events extends EventTable, Move, View, Settings, Content>(
  game: Game<State, Events, Move, View, Settings, Content>,
  { steps, ...table }: Script<Move, Settings>,
  content?: Content,
): Played<Trial<State, Events, Move, View, Settings, Content>> {
  let match = new Trial(game, { ...table, content });
  const positions = [match];
  for (const step of steps) {
    match = match.copy();
    try {
      const answer = playStep(match, step);
      if (answer !== "ok") return { positions, stop: { refusal: answer } };
    } catch (error) {
      return { positions, stop: { error } };
    }
    positions.push(match);
  }
  return { positions };
}
