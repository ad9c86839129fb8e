// Every secret begins as a draw or as a move. A twin is the same match with one of those changed.
import { memoized, Random } from "@orrery/rules";
import type { Draw, Rig } from "../../rules/trial/rig.ts";
import { playStep, type Script, type Step } from "../../rules/trial/script.ts";
import { type AnyTrial, Trial } from "../../rules/trial/trial.ts";
import type { Examined } from "../examine.ts";
import { isSame } from "../leaves.ts";
import { legalMoves, randomMoves } from "../moves.ts";
import type { Subject } from "../subject.ts";

export interface Original extends Examined {
  readonly subject: Subject;
}

/** `step` is 0 for the opening, and so the number of the first position that differs. */
export type Change = Rig | { readonly step: number; readonly seat: number; readonly move: unknown };

const RANDOM_MOVES = 10;
const MAX_LEGAL_MOVES = 16;

export function scriptOf({ script }: Original, change: Change, length: number): Script {
  const steps = script.steps.slice(0, length);
  if (!("move" in change)) return { ...script, steps, rig: change };
  return { ...script, steps: steps.with(change.step - 1, { kind: "move", seat: change.seat, move: change.move }) };
}

/** The twin's positions from the change on, for as long as the same moves can be made in it. */
export function* twinsOf(original: Original, change: Change): Generator<[at: number, twin: AnyTrial]> {
  const { subject, positions } = original;
  const { steps, ...table } = scriptOf(original, change, positions.length);
  let twin = positions[change.step - 1];
  for (let at = change.step; at < positions.length; at++) {
    try {
      const before = twin?.events.length ?? 0;
      twin = twin?.copy(table.seed, table.rig) ?? new Trial(subject.game, { ...table, content: subject.content });
      if (at > 0 && playStep(twin, steps[at - 1] as Step) !== "ok") return;
      // A bot chooses by its own secrets, as a player may, so the two matches no longer have the same moves.
      if (hasBotMove(twin, before)) return;
    } catch {
      // Some twins hold a card twice, and the rules need not survive that.
      return;
    }
    yield [at, twin];
  }
}

function hasBotMove({ events }: AnyTrial, from: number): boolean {
  return events.slice(from).some((event) => event.type === "SeatMoved" && "byBot" in event && event.byBot);
}

const movesTried = memoized((_match: AnyTrial) => new Map<number, unknown[]>());

/** Moves worth trying for a seat, legal or not. */
export function candidates({ subject, script }: Original, match: AnyTrial, seat: number): unknown[] {
  const known = movesTried(match).get(seat);
  if (known) return known;
  const random = new Random(`${script.seed} ${match.events.length} ${seat}`);
  const legal = random.shuffled(legalMoves(subject, match, seat)).slice(0, MAX_LEGAL_MOVES);
  const made = script.steps.flatMap((step) => (step.kind === "move" ? [step.move] : []));
  const examples = [...random.shuffled(made).slice(0, 6), ...legal];
  const all = [...examples, ...randomMoves(subject, { view: match.view(seat), examples }, RANDOM_MOVES, random)];
  const moves = all.filter((move, at) => all.findIndex((other) => isSame(move, other)) === at);
  movesTried(match).set(seat, moves);
  return moves;
}

/** The other moves that the mover of a step could have made. */
export function otherMoves(original: Original, step: number): Change[] {
  const [made, match] = [original.script.steps[step - 1], original.positions[step - 1]];
  if (made?.kind !== "move" || !match) return [];
  const isOther = (move: unknown): boolean =>
    !isSame(move, made.move) && refusalOf(match, made.seat, move) === undefined;
  return candidates(original, match, made.seat).flatMap((move) =>
    isOther(move) ? [{ step, seat: made.seat, move }] : [],
  );
}

/** A player whose move makes a rule throw is told only that it failed. */
export function refusalOf(match: AnyTrial, seat: number, move: unknown): string | undefined {
  try {
    const refusal = match.refusal(seat, move);
    return refusal && `${refusal.code} (${refusal.message})`;
  } catch {
    return "a failure";
  }
}

/** Half are draws and half are moves. Early ones are favoured, as a twin has most to show there. */
export function randomChange(original: Original, random: Random): Change | undefined {
  const { positions } = original;
  const drawing = [...positions.keys()].filter(
    (at) => positions[at]?.draws.some(({ size }) => size > 1) && original.script.steps[at - 1]?.kind !== "bot",
  );
  if (drawing.length === 0 || random.chance(0.4)) {
    const moves = positions.length > 1 ? otherMoves(original, random.between(1, positions.length - 1)) : [];
    return moves.length > 0 ? random.pick(moves) : undefined;
  }
  const step = random.pick(drawing);
  const { draws } = positions[step] as AnyTrial;
  const draw = random.below(draws.length);
  const { method, size } = draws[draw] as Draw;
  if (size < 2) return undefined;
  if (method !== "shuffled") return { step, draw, outcome: random.below(size) };
  // Cards are dealt from one end or the other.
  const near = random.below(random.between(1, size));
  return { step, draw, swap: [random.chance(0.75) ? near : size - 1 - near, random.below(size)] };
}
