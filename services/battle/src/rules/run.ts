import { earning } from "@orrery/match/rules";
import type { Change } from "@orrery/protocol/battle/v1/changes";
import { MoveMade, RunEnded, type RunSetup, RunStarted } from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { type Move, RunMode } from "@orrery/protocol/battle/v1/run";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { accept, type Context, type Decider, type Decision, type MessageOf } from "@orrery/rules";
import { achievements } from "./achievements.ts";
import { apply } from "./apply.ts";
import { catalogOf } from "./catalog.ts";
import type { Content } from "./content.ts";
import { closingOf } from "./daily.ts";
import { isWon, scoreLines, totalOf } from "./journey/score.ts";
import { RULES_VERSION } from "./limits.ts";
import { makeMove, setOut } from "./moves.ts";
import { refusal } from "./refusals.ts";
import { draftOf, NO_RUN, type Run } from "./state.ts";
import { type Reading, Table } from "./table.ts";

export const RUN_EVENTS = { RunStarted, MoveMade, RunEnded, RewardEarned };
export type RunEvent = MessageOf<typeof RUN_EVENTS>;

export type RunCommand =
  | { readonly type: "StartRun"; readonly setup: RunSetup }
  | { readonly type: "MakeMove"; readonly playerId: string; readonly step: number; readonly move: Move | undefined }
  | { readonly type: "AbandonRun"; readonly playerId: string };

export function outcomeOf(reading: Reading): Outcome {
  if (reading.run.health === 0) return Outcome.DEFEAT;
  return isWon(reading) ? Outcome.VICTORY : Outcome.UNSPECIFIED;
}

function ending(reading: Reading, outcome: Outcome, endedAtMs: number): RunEvent[] {
  const { runId, playerId, mode, attributes, difficulty, day, contender } = reading.run.setup;
  const lines = scoreLines(reading);
  const score = totalOf(lines);
  const coins = outcome === Outcome.ABANDONED ? 0 : Math.floor(score / reading.tuning.scorePerCoin);
  const summary = { runId, mode, attributes, difficulty, outcome, score, floor: reading.run.floor, endedAtMs };
  const ended: RunEvent = { type: "RunEnded", playerId, summary, lines, coins, leaderboardDay: contender ? day : 0 };
  const pay = coins > 0 ? [earning({ playerId, coins, cause: `battle:run:${runId}`, reason: "battle.run" })] : [];
  return [ended, ...pay, ...achievements(reading, outcome)];
}

export function startTable(setup: RunSetup, content: Content): Table {
  const table = new Table({ ...draftOf(NO_RUN), setup, rulesVersion: RULES_VERSION }, catalogOf(content));
  setOut(table);
  return table;
}

function decide(run: Run, command: RunCommand, { content, nowMs }: Context<Content>): Decision<RunEvent> {
  if (command.type === "StartRun") {
    if (run.rulesVersion > 0) return accept();
    const { setup } = command;
    return accept({
      type: "RunStarted",
      setup,
      rulesVersion: RULES_VERSION,
      changes: startTable(setup, content).changes,
    });
  }
  if (run.rulesVersion === 0 || command.playerId !== run.setup.playerId) return refusal("run_not_found");
  if (run.ended) return refusal("run_over");
  const table = new Table(draftOf(run), catalogOf(content));
  if (command.type === "AbandonRun") return accept(...ending(table, Outcome.ABANDONED, nowMs));

  if (run.setup.mode === RunMode.DAILY && nowMs >= closingOf(run.setup.day)) return refusal("daily_closed");
  const { step, move } = command;
  if (step !== run.step) return refusal("stale_step");
  const problem = move ? makeMove(table, move) : "invalid_move";
  if (problem) return refusal(problem);
  const outcome = outcomeOf(table);
  const made: RunEvent = { type: "MoveMade", move, changes: table.changes };
  return outcome === Outcome.UNSPECIFIED ? accept(made) : accept(made, ...ending(table, outcome, nowMs));
}

function changed(run: Run, changes: readonly Change[]): Run {
  const draft = draftOf(run);
  for (const { what } of changes) if (what) apply(draft, what);
  return draft;
}

function evolve(run: Run, event: RunEvent): Run {
  switch (event.type) {
    case "RunStarted":
      return changed({ ...run, setup: event.setup as RunSetup, rulesVersion: event.rulesVersion }, event.changes);
    case "MoveMade":
      return changed({ ...run, step: run.step + 1 }, event.changes);
    case "RunEnded":
      return { ...run, ended: event };
    case "RewardEarned":
      return run;
  }
}

export const runRules: Decider<Run, RunCommand, RunEvent, Content> = {
  initial: NO_RUN,
  decide,
  evolve,
  understands: (run) => run.rulesVersion <= RULES_VERSION,
};
