import { memoized } from "@orrery/rules";
import { viewerAt } from "../../rules/lifecycle/sight.ts";
import { literal } from "../../rules/trial/literal.ts";
import type { AnyTrial, From } from "../../rules/trial/trial.ts";
import { type Difference, differences, isSame } from "../leaves.ts";
import { type Subject, seatsUpTo } from "../subject.ts";
import type { Change, Original } from "./twins.ts";

export type Onlooker = number | "spectator";

/** A match and its twin, after the same steps. */
export interface Pair {
  readonly subject: Subject;
  readonly seats: number;
  readonly match: AnyTrial;
  readonly twin: AnyTrial;
}

export interface Leak {
  /** Ends the sentence "With that changed, ...". */
  readonly effect: string;
  /** What a test reads from both matches. */
  readonly reading: string;
}

/** Where a twin has got to. */
export interface Moment extends Pair {
  readonly original: Original;
  readonly change: Change;
  readonly at: number;
  /** No view showed the change before this step. */
  readonly isFirstShown: boolean;
}

const views = memoized((_match: AnyTrial) => new Map<string, unknown>());

/** With `seesAll`, what the game would show that same viewer if `sees` allowed everything. */
export function viewOf({ game }: Subject, match: AnyTrial, from: From, seesAll = false): unknown {
  const [known, key] = [views(match), `${from} ${seesAll}`];
  if (known.has(key)) return known.get(key);
  const viewer = viewerAt(typeof from === "number" ? from : undefined);
  try {
    known.set(key, game.view(match.state, seesAll || from === "everything" ? { ...viewer, sees: () => true } : viewer));
  } catch {
    // Only for a viewer or a state that no real match has: the others have been examined.
    known.set(key, undefined);
  }
  return known.get(key);
}

export function viewChanges({ subject, match, twin }: Pair, from: From, seesAll = false): Difference[] {
  return differences(viewOf(subject, match, from, seesAll), viewOf(subject, twin, from, seesAll));
}

export function changedForAll(pair: Pair): string[] {
  const [first = [], ...others] = seatsUpTo(pair.seats).map((seat) => viewChanges(pair, seat));
  const isShared = ({ path, is }: Difference): boolean =>
    others.every((changes) => changes.some((other) => other.path === path && other.is === is));
  return first.filter(isShared).map(({ field }) => field);
}

export function everyViewer({ seats }: Pick<Pair, "seats">): From[] {
  return [...seatsUpTo(seats), "spectator", "everything"];
}

/** Whether anything is ever sent to them. */
export function isReal({ game }: Subject, who: Onlooker): boolean {
  return who !== "spectator" || game.allowsSpectators === true;
}

export function isMeant({ game }: Subject, field: string): boolean {
  const within = (named: string): boolean =>
    field === named || [".", "["].some((next) => field.startsWith(named + next));
  return game.secrets?.revealedBy?.some(within) ?? false;
}

/** Where the two differ in what the game's author says is kept from this viewer. */
export function keptChanges({ subject: { game }, match, twin }: Pair, who: Onlooker): Difference[] {
  const viewer = viewerAt(who === "spectator" ? undefined : who);
  return differences(game.secrets?.keptFrom?.(match.state, viewer), game.secrets?.keptFrom?.(twin.state, viewer));
}

/** A swap changes two cards. Once one is no longer kept, as when it is played, a view may differ by that one alone. */
export function isPartlyRevealed(before: Pair, now: Pair, who: Onlooker): boolean {
  const kept = keptChanges(now, who);
  return keptChanges(before, who).some(({ was, is }) => !kept.some((still) => still.was === was && still.is === is));
}

const TURN_FIELDS = ["waiting", "window", "turn", "turnSeconds"] as const;

export function turnDifference({ match: { match: one }, twin: { match: other } }: Pair): Leak | undefined {
  const field = TURN_FIELDS.find((each) => !isSame(one[each], other[each]));
  if (!field) return undefined;
  const effect = `everybody is told that \`${field}\` is ${literal(other[field])} in place of ${literal(one[field])}`;
  return { effect, reading: `match.${field}` };
}

/** A view that only repeats who is waited for reveals nothing of its own. */
export function onlyRepeatsWaiting({ subject, match, twin }: Pair, who: Onlooker, changes: Difference[]): boolean {
  const repeats = (trial: AnyTrial, field: string): boolean =>
    isSame((viewOf(subject, trial, who) as Record<string, unknown>)[field.slice(0, -2)], trial.match.waiting);
  return changes.every(({ field }) => field.endsWith("[]") && repeats(match, field) && repeats(twin, field));
}

export function nameOf(who: Onlooker): string {
  return who === "spectator" ? "a spectator" : `seat ${who}`;
}
