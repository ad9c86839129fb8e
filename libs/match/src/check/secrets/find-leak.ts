import type { Random } from "@orrery/rules";
import { literal } from "../../rules/trial/literal.ts";
import type { Script, Step } from "../../rules/trial/script.ts";
import type { AnyTrial } from "../../rules/trial/trial.ts";
import { examine } from "../examine.ts";
import type { Finding } from "../finding.ts";
import { isSame } from "../leaves.ts";
import { seatsUpTo } from "../subject.ts";
import { openPile } from "./open-pile.ts";
import { chatLeak, refusalLeak } from "./other-leaks.ts";
import {
  changedForAll,
  everyViewer,
  isMeant,
  isPartlyRevealed,
  isReal,
  type Leak,
  type Moment,
  type Onlooker,
  onlyRepeatsWaiting,
  type Pair,
  turnDifference,
  viewChanges,
} from "./sight.ts";
import { differsOnlyBy, sourcesOf } from "./standing.ts";
import { type Change, type Original, randomChange, scriptOf, twinsOf } from "./twins.ts";
import { endsSharedTurn, isSealed, viewing, viewLeak } from "./view-leak.ts";

/** How many steps a twin is followed for. */
const HORIZON = 16;

export interface TwinTally {
  twins: number;
  /** The fields of the view in which every seat sees the outcome of a draw. */
  readonly faceUp: Set<string>;
}

export function findLeak(original: Original, twins: number, random: Random, tally: TwinTally): Finding | undefined {
  for (let nth = 0; nth < twins; nth++) {
    const change = randomChange(original, random);
    if (!change) continue;
    tally.twins++;
    const found = follow(original, change, tally.faceUp);
    if (found) return found;
  }
  return pileLeak(original);
}

function follow(original: Original, change: Change, faceUp?: Set<string>): Finding | undefined {
  const { subject, script, positions } = original;
  const isMove = "move" in change;
  /** Those whose views have been the same in both matches all along. */
  let unaware: Onlooker[] = [...seatsUpTo(script.seats).filter((seat) => !isMove || seat !== change.seat), "spectator"];
  let wasShown = false;
  let last: Pair | undefined;

  for (const [at, twin] of twinsOf(original, change)) {
    const match = positions[at] as AnyTrial;
    if (match.winners || twin.winners || at > change.step + HORIZON) return undefined;
    if (isSame(match.state, twin.state)) return undefined;
    const pair = { subject, seats: script.seats, match, twin };
    if ("swap" in change) unaware = unaware.filter((who) => !last || !isPartlyRevealed(last, pair, who));
    last = pair;
    const changes = new Map(everyViewer(pair).map((from) => [from, viewChanges(pair, from)]));
    const isShown = [...changes.values()].some(({ length }) => length > 0);
    // The secret has been used up, and what remains is its outcome.
    if (wasShown && !isShown) return undefined;
    const moment: Moment = { ...pair, original, change, at, isFirstShown: isShown && !wasShown };
    if (!isMove && at === change.step) for (const field of changedForAll(pair)) faceUp?.add(field);
    const told = unaware.filter((who) => !onlyRepeatsWaiting(pair, who, changes.get(who) ?? []));
    unaware = unaware.filter((who) => !told.includes(who));
    const audience = unaware.filter((who) => isReal(subject, who));
    const turn = turnDifference(moment);
    let leak = viewLeak(moment, told);
    if (turn) {
      if (!isMeant(subject, "$turn") && audience.some((who) => wasShown || isSecretFrom(moment, who))) leak ??= turn;
      return leak && finding(moment, leak);
    }
    // Any other move may be one that everybody hears of, although the views leave it out.
    const mayBeSecret = (): boolean => isSealed(moment) || (isShown && differsOnlyBy(change, at, match, twin));
    if (isMove && at === change.step && !leak && !mayBeSecret()) return undefined;
    for (const who of audience) leak ??= chatLeak(moment, who) ?? refusalLeak(moment, who);
    if (leak || audience.length === 0) return leak && finding(moment, leak);
    wasShown = isShown;
  }
  return undefined;
}

/** As opposed to a draw for who begins, which the turn is there to tell. */
function isSecretFrom(moment: Moment, who: Onlooker): boolean {
  const { change, isFirstShown } = moment;
  if (!isFirstShown || ("move" in change && endsSharedTurn(moment))) return false;
  return sourcesOf(moment).some((source) => source.standing(who) === "secret");
}

function pileLeak(original: Original): Finding | undefined {
  const { subject, script, positions } = original;
  const { change, field } = openPile(original) ?? {};
  if (!change) return undefined;
  for (const [at, twin] of twinsOf(original, change)) {
    const pair = { subject, seats: script.seats, match: positions[at] as AnyTrial, twin };
    const shown = viewChanges(pair, 0).find((each) => each.field.startsWith(`${field}[]`));
    return shown && finding({ ...pair, original, change, at, isFirstShown: true }, viewing(0, shown));
  }
  return undefined;
}

function finding({ original, change, at }: Moment, { effect, reading }: Leak): Finding {
  const { subject, script } = original;
  const changed = script.steps[change.step - 1] as Step;

  function again(shorter: Script): Finding | undefined {
    const examined = examine(subject, shorter, false);
    if ("kind" in examined) return undefined;
    const step = examined.script.steps.indexOf(changed) + 1;
    const isThere =
      (step > 0 || change.step === 0) && ("move" in change || examined.positions[step]?.draws[change.draw]);
    return isThere ? follow({ ...examined, subject }, { ...change, step }) : undefined;
  }

  const isByView = reading.startsWith("view");
  return {
    kind: "leak",
    message: `A secret leaks. ${causeOf(original, change)}, ${effect}${isByView ? "" : ", although their view is the same"}`,
    script: { ...script, steps: script.steps.slice(0, at) },
    twin: scriptOf(original, change, at),
    ending: [`expect(twin.${reading}).toEqual(match.${reading});`],
    again,
  };
}

function causeOf(original: Original, change: Change): string {
  if ("move" in change) {
    const { move } = original.script.steps[change.step - 1] as Step & { move: unknown };
    return `If seat ${change.seat} plays ${literal(change.move)} and not ${literal(move)}`;
  }
  const [[, twin] = []] = twinsOf(original, change);
  const [was, is] = [original.positions[change.step], twin].map((match) => match?.draws[change.draw]?.value);
  if (!("swap" in change)) return `If a hidden draw gives ${literal(is)} and not ${literal(was)}`;
  const [one, other] = change.swap.map((place) => literal((was as unknown[])[place]));
  return `If ${one} and ${other} change places in a shuffle`;
}
