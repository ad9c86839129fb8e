import type { Random } from "@orrery/rules";
import { playStep, type Script, type Step } from "../rules/trial/script.ts";
import { type AnyTrial, Trial } from "../rules/trial/trial.ts";
import { legalMoves, randomMoves } from "./moves.ts";
import type { Subject } from "./subject.ts";

/** Each match has a manner, so that some go as deep as good play does, and others where no bot would. */
const MANNERS = [
  { timeOut: 0.03, random: 0.1, legal: 0.2, outOfTurn: 0.01 },
  { timeOut: 0.1, random: 0.4, legal: 0.8, outOfTurn: 0.05 },
  { timeOut: 0, random: 0, legal: 0, outOfTurn: 0 },
  { timeOut: 0.4, random: 0.3, legal: 0.5, outOfTurn: 0.3 },
  { timeOut: 0.02, random: 0.9, legal: 1, outOfTurn: 0.02 },
];
const RANDOM_MOVES_PER_STEP = 5;

/** Makes a match up. It stops at the end, after `maxSteps`, or with the first step that goes wrong. */
export function improvise(subject: Subject, table: Omit<Script, "steps">, maxSteps: number, random: Random): Script {
  const manner = random.pick(MANNERS);
  const steps: Step[] = [];
  const made: unknown[] = [];
  let trying: Step | undefined;

  function accepted(match: AnyTrial, seat: number, moves: readonly unknown[]): Step[] {
    return moves.flatMap((move) => {
      trying = { kind: "move", seat, move };
      return playStep(match.copy(), trying) === "ok" ? [trying] : [];
    });
  }

  function next(match: AnyTrial): Step {
    const seat = random.pick(match.match.waiting);
    const bot: Step = { kind: "bot", seat };
    trying = bot;
    const legal = legalMoves(subject, match, seat);
    const usual = legal.length > 0 && random.chance(manner.legal) ? random.pick(legal) : match.botMove(seat);
    if (match.check(seat, usual) !== "ok") return bot;
    made.push(usual);
    const tryAs = (from: number, count: number): Step[] =>
      accepted(match, from, randomMoves(subject, { view: match.view(from), examples: made }, count, random));
    const [inTurn, anyTime] = [tryAs(seat, RANDOM_MOVES_PER_STEP), tryAs(random.below(table.seats), 2)];
    const ordinary = inTurn.filter((step) => step.kind === "move" && !subject.game.isOutOfTurn?.(step.move));
    if (random.chance(manner.timeOut)) return { kind: "timeOut" };
    if (anyTime.length > 0 && random.chance(manner.outOfTurn)) return random.pick(anyTime);
    return ordinary.length > 0 && random.chance(manner.random)
      ? random.pick(ordinary)
      : { kind: "move", seat, move: usual };
  }

  try {
    const match: AnyTrial = new Trial(subject.game, { ...table, content: subject.content });
    while (!match.winners && steps.length < maxSteps) {
      const step = next(match);
      trying = undefined;
      steps.push(step);
      playStep(match, step);
    }
  } catch {
    // Whoever examines the script meets the same error, and reports it.
    if (trying) steps.push(trying);
  }
  return { ...table, steps };
}
