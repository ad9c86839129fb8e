import { Random } from "@orrery/rules";
import type { EventTable } from "../rules/lifecycle/definition.ts";
import type { Script } from "../rules/trial/script.ts";
import type { AnyTrial, Trial } from "../rules/trial/trial.ts";
import type { AnyGame, Game } from "../rules/turns/game.ts";
import { turns } from "../rules/turns/turns.ts";
import { contractOf } from "./contract.ts";
import { examine } from "./examine.ts";
import { changeFault, type Fault, faultOf } from "./fault.ts";
import type { Finding } from "./finding.ts";
import { improvise } from "./play.ts";
import { purely } from "./purely.ts";
import { contractProblem, hiddenIn, type Recording, record } from "./recording.ts";
import { findLeak } from "./secrets/find-leak.ts";
import { HiddenFields } from "./secrets/hidden-fields.ts";
import type { Original } from "./secrets/twins.ts";
import { isShorter, shrink } from "./shrink.ts";
import type { Subject } from "./subject.ts";
import { nthTable, sizesOf, type Table } from "./tables.ts";

export interface CheckOptions<Settings, Content, Played> {
  readonly content?: Content;
  /** By default, as many as come to about a thousand moves. */
  readonly matches?: number | undefined;
  readonly seed?: number | undefined;
  /** Only this size of table, and these settings. */
  readonly seats?: number;
  readonly settings?: Partial<Settings>;
  readonly recording?: Recording | undefined;
  /** The game's own, called after every step. What it throws is let through, with the match's seed. */
  invariant?(match: Played): void;
}

export interface Report {
  readonly matches: number;
  readonly steps: number;
  readonly twins: number;
  /** The sizes of table that were played. */
  readonly sizes: readonly number[];
  /** The fields of the view that are not the same for every seat. */
  readonly hidden: readonly string[];
  /** Those in which every seat always sees what chance gave. Only the author knows if that is meant. */
  readonly faceUp: readonly string[];
  readonly fault?: Fault;
  /** With no fault, what a later check should be given. */
  readonly recording?: Recording;
}

// A run is measured in steps and not in time, so that it finds the same on every machine.
const USUAL = { steps: 1000, leastMatches: 12, mostMatches: 100 };
/** After `maxSteps`, the bots finish the match. */
const WHOLE = { maxSteps: 250, toTheEnd: true, withTwins: true };
const TWINS = { ofAMatch: 10, ofAStep: 0.5 };
/** Played after a fault is found, in the hope that one shows it sooner. */
const SHORTER_MATCHES = 24;

/** Plays seeded matches at every size of table, and reports the first fault that it finds. */
export function checkGame<State, Events extends EventTable, Move, View, Settings, Content>(
  typed: Game<State, Events, Move, View, Settings, Content>,
  options: CheckOptions<Settings, Content, Trial<State, Events, Move, View, Settings, Content>> = {},
): Report {
  const game = typed as unknown as AnyGame<unknown>;
  // It throws if the game lacks a member that every match needs.
  turns(game);
  const subject: Subject = { game, content: options.content, contract: contractOf(game) };
  const { matches: wanted, seed: firstSeed = 0, recording, invariant } = options;
  const tally = { matches: 0, steps: 0, twins: 0, faceUp: new Set<string>() };
  const sizes = new Set<number>();
  const fields = new HiddenFields();
  const report = (ending: Partial<Report>): Report => ({
    ...{ ...tally, sizes: [...sizes].sort((one, other) => one - other), hidden: fields.all },
    faceUp: [...tally.faceUp].filter((field) => !fields.all.includes(field)).sort(),
    ...ending,
  });
  const broken = recording && contractProblem(subject, recording);
  if (broken) return report({ fault: changeFault(subject, "contract", broken) });

  const least = Math.max(USUAL.leastMatches, 2 * sizesOf(subject).length);
  const isDone = ({ matches, steps }: typeof tally): boolean =>
    wanted ? matches >= wanted : matches >= USUAL.mostMatches || (matches >= least && steps >= USUAL.steps);
  let sample: AnyTrial | undefined;
  for (let nth = 0; !isDone(tally); nth++) {
    const seed = firstSeed + nth;
    const table = nthTable(subject, nth, options as Partial<Table>, new Random(`table ${seed}`));
    if (!table && tally.matches === 0 && nth > least) throw new Error("Its `tableProblem` refuses every table.");
    if (!table) continue;
    const played = purely(() => playOne(subject, { ...table, seed }, WHOLE, tally));
    tally.matches++;
    sizes.add(table.seats);
    if ("kind" in played) {
      return report({
        fault: faultOf(
          subject,
          purely(() => shortest(subject, played, options as Partial<Table>)),
        ),
      });
    }
    try {
      for (const match of invariant ? played.positions : []) invariant?.(match as never);
    } catch (cause) {
      throw new Error(`With ${table.seats} seats and seed ${seed}: ${(cause as Error).message}`, { cause });
    }
    fields.add(played);
    sample ??= played.positions.at(-1);
  }

  const wasHidden = recording ? hiddenIn(recording) : [];
  // Too few matches tell nothing of what is usually hidden.
  const isThorough = tally.matches >= least;
  const exposed = wasHidden.find((field) => isThorough && fields.isPublic(field));
  const message = `A secret leaks. The view's ${exposed} used to be hidden, and is now the same for every seat`;
  if (exposed) return report({ fault: changeFault(subject, "leak", message) });
  const kept = wasHidden.filter((field) => !isThorough || fields.all.includes(field));
  const hidden = [...new Set([...kept, ...(isThorough ? fields.usual : [])])];
  return report({ recording: record(subject, sample as AnyTrial, hidden) });
}

function playOne(
  subject: Subject,
  table: Omit<Script, "steps">,
  { maxSteps, toTheEnd, withTwins }: typeof WHOLE,
  tally = { steps: 0, twins: 0, faceUp: new Set<string>() },
): Original | Finding {
  const random = new Random(`match ${table.seed}`);
  const examined = examine(subject, improvise(subject, table, maxSteps, random), toTheEnd);
  const { length } = examined.script.steps;
  tally.steps += length;
  if ("kind" in examined) return examined;
  const original = { ...examined, subject };
  const twins = TWINS.ofAMatch + length * TWINS.ofAStep;
  return (withTwins && findLeak(original, twins, random, tally)) || original;
}

function shortest(subject: Subject, found: Finding, fixed: Partial<Table>): Finding {
  let best = shrink(subject, found);
  const isLeast = ({ script }: Finding): boolean =>
    script.steps.length === 0 && script.seats === subject.game.seats.min;
  for (let seed = 0; seed < SHORTER_MATCHES && !isLeast(best); seed++) {
    const table = nthTable(subject, seed, fixed, new Random(`table ${seed}`));
    if (!table) continue;
    const scope = { maxSteps: best.script.steps.length, toTheEnd: false, withTwins: best.kind === "leak" };
    const other = playOne(subject, { ...table, seed }, scope);
    if (!("kind" in other) || other.kind !== best.kind || other.place !== best.place) continue;
    if (isShorter(other, best)) best = shrink(subject, other);
  }
  return best;
}
