import { literal } from "../../rules/trial/literal.ts";
import type { AnyTrial } from "../../rules/trial/trial.ts";
import { isSame } from "../leaves.ts";
import { legalMoves } from "../moves.ts";
import { seatsUpTo } from "../subject.ts";
import { isMeant, isReal, keptChanges, type Leak, type Moment, nameOf, type Onlooker, viewChanges } from "./sight.ts";
import { differsOnlyBy, type Source, sourcesOf } from "./standing.ts";

/**
 * A secret that shows in a view from the moment that it exists has leaked. One that shows only after a later move
 * was revealed by that move, unless the author says that it is still kept.
 */
export function viewLeak(moment: Moment, told: readonly Onlooker[]): Leak | undefined {
  const { subject, change, at, match, twin } = moment;
  let sources: Source[] | undefined;
  for (const who of told.filter((each) => isReal(subject, each))) {
    const shown = viewChanges(moment, who).find(({ field }) => !isMeant(subject, field));
    const isDeclared = keptChanges(moment, who).length > 0;
    if (!shown || !(moment.isFirstShown || isDeclared)) continue;
    const leak = viewing(who, shown);
    if (isSealed(moment) && readsBeforeMoving(moment, who) && isToldToRivals(moment)) return leak;
    if (!isDeclared && ("move" in change ? endsSharedTurn(moment) : !differsOnlyBy(change, at, match, twin))) continue;
    sources ??= sourcesOf(moment);
    const standings = sources.map((source) => source.standing(who));
    const secrets = sources.filter((source, nth) => standings[nth] === "secret" && source.reaches(who));
    if (standings.includes("open") || secrets.length === 0) continue;
    if (!isDeclared && !secrets.every((source) => reachesAll(moment, source))) continue;
    // At a larger table this seat may be a team-mate, whose view will differ even when the leak is closed.
    const isToldToAll = viewChanges(moment, "spectator").some(({ field }) => field === shown.field);
    return moment.seats > 2 && isToldToAll && !isDeclared ? { ...leak, reading: 'view("spectator")' } : leak;
  }
  return undefined;
}

export function viewing(who: Onlooker, { path, was, is }: { path: string; was: unknown; is: unknown }): Leak {
  return {
    effect: `the view of ${nameOf(who)} has ${path} = ${literal(is)} in place of ${literal(was)}`,
    reading: `view(${literal(who)})`,
  };
}

/** A move made while others have still to make theirs. */
export function isSealed({ original, change, match, twin, subject }: Moment): boolean {
  const made = original.script.steps[change.step - 1];
  if (!("move" in change) || made?.kind !== "move") return false;
  const { turn } = (original.positions[change.step - 1] as AnyTrial).match;
  const isOrdinary = ![made.move, change.move].some((move) => subject.game.isOutOfTurn?.(move));
  return isOrdinary && match.match.turn === turn && differsOnlyBy(change, change.step, match, twin);
}

/** If the move changes what they may do, the seats are racing for something in plain sight. */
function readsBeforeMoving({ subject, match, twin }: Moment, who: Onlooker): boolean {
  if (who === "spectator") return false;
  const isAwaited = match.match.waiting.includes(who);
  return isAwaited && isSame(legalMoves(subject, match, who), legalMoves(subject, twin, who));
}

/** The last of several sealed moves brings their outcome. */
export function endsSharedTurn({ original, change, match }: Moment): boolean {
  const before = original.positions[change.step - 1];
  const opened = before?.events.findLast(({ type }) => type === "TurnOpened") as { waiting?: number[] } | undefined;
  return before?.match.turn !== match.match.turn && (opened?.waiting?.length ?? 0) > 1;
}

/** What only some are shown, such as team-mates or a role with second sight, they are shown on purpose. */
function reachesAll(moment: Moment, source: Source): boolean {
  if (source.standing("spectator") === "secret" && source.reaches("spectator")) return true;
  const kept = seatsUpTo(moment.seats).filter((seat) => source.standing(seat) !== "open");
  return mustHaveRivals(moment) && kept.every((seat) => source.reaches(seat));
}

function isToldToRivals(moment: Moment): boolean {
  const isTold = (who: Onlooker): boolean => viewChanges(moment, who).length > 0;
  return isTold("spectator") || (mustHaveRivals(moment) && seatsUpTo(moment.seats).every(isTold));
}

/** Two seats may be partners, unless the game has no larger table to tell by. */
function mustHaveRivals({ seats, subject }: Moment): boolean {
  return seats > 2 || subject.game.seats.max === 2;
}
