// Whether a draw or a move is a secret. That it changes something hidden is not enough: a card that is played face up
// changes a hidden hand too. Its own value must be hidden, so several other values are tried in its place.
import type { Draw, Rig } from "../../rules/trial/rig.ts";
import type { AnyTrial } from "../../rules/trial/trial.ts";
import { type Difference, differences, fieldsGaining, isSame } from "../leaves.ts";
import { seatsUpTo } from "../subject.ts";
import {
  everyViewer,
  keptChanges,
  type Moment,
  type Onlooker,
  type Pair,
  turnDifference,
  viewChanges,
} from "./sight.ts";
import { type Change, type Original, otherMoves, twinsOf } from "./twins.ts";

/** Of one value, to one viewer. It is `unseen` when their view ignores it, and no other shows it as it is. */
export type Standing = "secret" | "open" | "unseen";

/** A twin in which one value alone is another. */
interface Variant extends Pair {
  /** The parts of the new value that differ from the old. */
  readonly values: readonly unknown[];
}

export interface Source {
  standing(who: Onlooker): Standing;
  /** Whether it shows in this viewer's view at all. */
  reaches(who: Onlooker): boolean;
}

const VARIANTS = 6;

/** A swap has two sources, and any other change has one. None are given if the change spills into other draws. */
export function sourcesOf(moment: Moment): Source[] {
  const { original, change, at } = moment;
  const groups = "move" in change ? [sameField(original, change)] : singleChanges(original, change);
  const variants = groups.map((group) => group.flatMap((each) => variantOf(original, each, at) ?? []));
  if (variants.some((each) => each.length === 0)) return [];
  return variants.map((each) => ({
    standing: (who) => standingOf(moment, each, who),
    reaches: (who) => each.some((variant) => noticed(moment, variant, who).length > 0),
  }));
}

/** A shuffle's variants hold a card twice. That upsets a count of the unseen cards, which no real swap does. */
function noticed(moment: Moment, variant: Variant, who: Onlooker): Difference[] {
  const changes = viewChanges(variant, who);
  if (!("swap" in moment.change)) return changes;
  const fields = new Set(viewChanges(moment, who).map(({ field }) => field));
  return changes.filter(({ field }) => fields.has(field));
}

function standingOf(moment: Moment, variants: readonly Variant[], who: Onlooker): Standing {
  const isMove = "move" in moment.change;
  const before = moment.original.positions[moment.change.step - 1] as AnyTrial;
  const isKept = (variant: Variant): boolean => {
    if (!isMove) return keptChanges(variant, who).length > 0;
    // The move must have put its value there: a place in a hand may, by chance, equal a card that was in it already.
    const gains = (match: AnyTrial): string[] => fieldsGaining(keptChanges({ ...variant, match }, who), variant.values);
    return gains(variant.match).length > 0 && gains(before).length > 0;
  };
  if (isMove ? variants.every(isKept) : variants.some(isKept)) return "secret";
  // A small number may turn up anywhere by chance, but not two in a row.
  const isTelling = variants.length > 1 || variants[0]?.values.some((value) => typeof value === "string");
  if (isTelling && variants.every((variant) => isMasked(moment, variant, who))) return "secret";
  const unaware = variants.filter((variant) => noticed(moment, variant, who).length === 0);
  if (unaware.length === variants.length) return "unseen";
  // Somebody can tell two of its values apart that this viewer cannot.
  const isPrivate = (variant: Variant): boolean =>
    viewChanges(variant, who).length === 0 &&
    !turnDifference(variant) &&
    everyViewer(variant).some((from) => viewChanges(variant, from).length > 0);
  return !isMove && unaware.some(isPrivate) ? "secret" : "open";
}

/** The value is in a field for another viewer, and not in that field for this one. */
function isMasked(moment: Moment, variant: Variant, who: Onlooker): boolean {
  const gaining = (changes: Difference[]): string[] => fieldsGaining(changes, variant.values);
  const own = viewChanges(variant, who);
  const isTakenInPlainSight = gaining(own.map((each) => ({ ...each, was: each.is, is: each.was }))).length > 0;
  if ("move" in moment.change && isTakenInPlainSight) return false;
  if (gaining(viewChanges(variant, who, true)).some((field) => !gaining(own).includes(field))) return true;
  // Without `sees` to go by, the same thing in another field is only a view that is laid out around its viewer.
  if (gaining(noticed(moment, variant, who)).length > 0) return false;
  return seatsUpTo(variant.seats).some((seat) => gaining(viewChanges(variant, seat)).length > 0);
}

function madeAt({ script }: Original, step: number): unknown {
  return (script.steps[step - 1] as { move: unknown }).move;
}

/** The other moves that differ in the one field that this does. An empty field often means another kind of move. */
function sameField(original: Original, change: Change & { move: unknown }): Change[] {
  const pathOf = (other: Change): string | undefined => {
    const [only, second] = differences(madeAt(original, change.step), (other as typeof change).move);
    return only?.was && only.is && !second ? only.path : undefined;
  };
  const path = pathOf(change);
  return path === undefined ? [] : otherMoves(original, change.step).filter((other) => pathOf(other) === path);
}

function singleChanges({ positions }: Original, rig: Rig): Rig[][] {
  const { step, draw } = rig;
  const { draws } = positions[step] as AnyTrial;
  const { method, size } = draws[draw] as Draw;
  const spread = (first: number): number[] => [
    ...new Set(seatsUpTo(VARIANTS).map((nth) => (first + Math.floor((nth * size) / VARIANTS)) % size)),
  ];
  if ("swap" in rig) {
    const singles = ([to, from]: readonly number[]): Rig[] =>
      spread(from as number).map((other) => ({ step, draw, repeat: [to as number, other] }));
    return [singles(rig.swap), singles(rig.swap.toReversed())];
  }
  // These are a shuffle made by hand, in which one draw moves many cards.
  const movesOthers = method === "fraction" || (method !== "pick" && draws[draw + 1]?.size === size - 1);
  return ["outcome" in rig && !movesOthers ? spread(rig.outcome).map((outcome) => ({ step, draw, outcome })) : []];
}

function variantOf(original: Original, change: Change, until: number): Variant | undefined {
  const { subject, script, positions } = original;
  let changed = "move" in change ? differences(madeAt(original, change.step), change.move) : [];
  for (const [at, twin] of twinsOf(original, change)) {
    const match = positions[at] as AnyTrial;
    if ("draw" in change && at === change.step) {
      changed = differences(match.draws[change.draw]?.value, twin.draws[change.draw]?.value);
    }
    if (!differsOnlyBy(change, at, match, twin)) return undefined;
    if (at < until) continue;
    const values = changed.map(({ is }) => is);
    return values.length > 0 ? { subject, seats: script.seats, match, twin, values } : undefined;
  }
  return undefined;
}

/** A move must also lead to the same kinds of event, or it was another kind of move. */
export function differsOnlyBy(change: Change, at: number, match: AnyTrial, twin: AnyTrial): boolean {
  const otherDraws = ({ draws }: AnyTrial): unknown[] =>
    draws.map(({ value }, nth) => ("draw" in change && at === change.step && nth === change.draw ? undefined : value));
  const kinds = ({ events }: AnyTrial): string[] => events.map(({ type }) => type);
  return isSame(otherDraws(match), otherDraws(twin)) && (!("move" in change) || isSame(kinds(match), kinds(twin)));
}
