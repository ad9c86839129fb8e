import type { TeamPartEnded } from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import type { PartClosed, TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { accept, type Context, type Decider, type Decision, refuse } from "@orrery/rules";
import type { Closure } from "./closure.ts";
import { RULES_VERSION } from "./journey-state.ts";
import { hasPassed } from "./team-goal.ts";
import { help } from "./team-help.ts";
import { abortTeam, finishTeam, teamReward } from "./team-result.ts";
import { BEGIN_WITHIN_MS, type StartTeam, startTeam } from "./team-start.ts";
import {
  emptyClosing,
  evolveTeam,
  isFinisher,
  isOpen,
  PART_OVER,
  type Part,
  type Team,
  type TeamEvent,
} from "./team-state.ts";

/** On top of the challenge's own clock: for calibration, reading verdicts, and a poor signal. */
export const SPARE_TIME_MS = 120_000;
/** A team waits this long for a closed world, and then frees its room. A part that was begun can still be finished alone. */
const LONGEST_WAIT_MS = 3_600_000;
const LAST_CALL_MS = 10_000;
const FEWEST_MS_BETWEEN_REPORTS = 900;
/** Far above any real score, and short enough to show. */
const MOST_REPORTED_SCORE = 99_999;

export const TEAM_NOT_FOUND = refuse("team_not_found", "You are in no such team.");

interface Report {
  readonly percent: number;
  readonly score: number;
  /** Only the server tells of these. */
  readonly solved?: number[];
}

export type TeamCommand =
  | StartTeam
  | { readonly type: "BeginPart" | "LeaveTeam"; playerId: string }
  | ({ readonly type: "ReportProgress"; playerId: string } & Report)
  | { readonly type: "HelpMember"; playerId: string; friendId: string }
  | { readonly type: "NoteShares"; coins: Record<string, number> }
  | ({ readonly type: "EndPart" } & TeamPartEnded);

/**
 * Once nobody is playing, a team that has passed waits no longer for those who have not begun. One that has not gives
 * them a moment to come to its rescue.
 */
function goOn(pinned: TeamStarted, parts: readonly Part[], nowMs: number): TeamEvent[] {
  if (parts.some(({ status }) => status === PartStatus.PLAYING)) return [];
  const waiting = parts.filter(isOpen);
  if (waiting.length === 0 || hasPassed(pinned, parts)) {
    return [
      ...waiting.map(({ playerId }) => emptyClosing(playerId, PartStatus.NOT_BEGUN)),
      ...finishTeam(pinned, parts),
    ];
  }
  const dueAtMs = nowMs + LAST_CALL_MS;
  const called = parts.some(isFinisher) ? waiting.filter((part) => part.dueAtMs > dueAtMs) : [];
  return called.map(({ playerId }) => ({ type: "PartExtended", playerId, dueAtMs }));
}

/** A pass that arrives after the team's result, as over a poor signal, is paid what it would have paid alone. */
function close(team: Team, closed: PartClosed, nowMs: number): TeamEvent[] {
  const event: TeamEvent = { ...closed, type: "PartClosed" };
  const { pinned, parts, result } = evolveTeam(team, event);
  if (!pinned) return [];
  return [event, ...(result ? teamReward(pinned.matchId, closed.playerId, closed.coins) : goOn(pinned, parts, nowMs))];
}

function statusOf({ abandoned, passed }: TeamPartEnded): PartStatus {
  if (abandoned) return PartStatus.LEFT;
  return passed ? PartStatus.PASSED : PartStatus.FAILED;
}

/** A quiz has few steps, and shows each however quickly they come. */
function report(kind: ChallengeKind, part: Part, told: Report, atMs: number): TeamEvent[] {
  const [percent, score] = [Math.min(told.percent, 100), Math.min(told.score, MOST_REPORTED_SCORE)];
  const isDue =
    kind === ChallengeKind.QUIZ ? percent > part.percent : atMs - part.reportedAtMs >= FEWEST_MS_BETWEEN_REPORTS;
  if (part.status !== PartStatus.PLAYING || !isDue) return [];
  return [{ type: "PartAdvanced", playerId: part.playerId, atMs, percent, score, solved: told.solved ?? part.solved }];
}

function decide(team: Team, command: TeamCommand, context: Context<unknown>): Decision<TeamEvent> {
  if (command.type === "StartTeam") return team.pinned ? accept() : startTeam(command, context);
  if (command.type === "NoteShares")
    return team.isSharing ? accept({ type: "SharesPaid", coins: command.coins }) : accept();
  const { playerId } = command;
  const part = team.parts.find((each) => each.playerId === playerId);
  if (!team.pinned || !part) return TEAM_NOT_FOUND;
  switch (command.type) {
    case "BeginPart":
      if (part.status === PartStatus.PLAYING) return accept();
      if (part.status !== PartStatus.WAITING && part.status !== PartStatus.NOT_BEGUN) return PART_OVER;
      if (team.result) return accept();
      return accept({ type: "PartBegan", playerId, dueAtMs: context.nowMs + team.pinned.durationMs + SPARE_TIME_MS });
    case "ReportProgress":
      return accept(...report(team.pinned.kind, part, command, context.nowMs));
    case "HelpMember":
      return help(
        team.pinned,
        part,
        team.parts.find((each) => each.playerId === command.friendId),
      );
    case "LeaveTeam":
      // Once a part has begun, only its journey knows how it ended: a pass may be on its way here.
      if (part.status !== PartStatus.WAITING) return accept();
      return accept(...close(team, emptyClosing(playerId, PartStatus.LEFT), context.nowMs));
    case "EndPart": {
      if (isFinisher(part) || part.status === PartStatus.LEFT) return accept();
      const { score, coins, solved, gathered } = command;
      return accept(
        ...close(team, { playerId, status: statusOf(command), score, coins, solved, gathered }, context.nowMs),
      );
    }
  }
}

const playerOf = (step: string): string => step.slice(step.indexOf(":") + 1);

/** No time runs while the world is closed, and a part has all of it again from the reopening. */
function timeOut(team: Team, playerId: string, { content: closure, nowMs }: Context<Closure | undefined>): TeamEvent[] {
  const { durationMs = 0, beginByMs = 0 } = team.pinned ?? {};
  const hasBegun = team.parts.some((part) => part.playerId === playerId && part.status === PartStatus.PLAYING);
  const allowedMs = hasBegun ? durationMs + SPARE_TIME_MS : BEGIN_WITHIN_MS;
  const isWaiting = closure?.isShut && nowMs < beginByMs + LONGEST_WAIT_MS;
  const dueAtMs = (isWaiting ? nowMs : (closure?.reopenedAtMs ?? 0)) + allowedMs;
  if (dueAtMs > nowMs) return [{ type: "PartExtended", playerId, dueAtMs }];
  return close(team, emptyClosing(playerId, hasBegun ? PartStatus.TIMED_OUT : PartStatus.NOT_BEGUN), nowMs);
}

export const teamRules: Decider<Team, TeamCommand, TeamEvent, Closure | undefined> = {
  initial: { parts: [] },
  decide,
  evolve: evolveTeam,
  clock: {
    deadlines: ({ parts }) =>
      parts
        .filter(isOpen)
        .map(({ playerId, status, dueAtMs }) => ({ step: `${status}:${playerId}`, dueAtMs, graceMs: BEGIN_WITHIN_MS })),
    expire: (team, step, context) => timeOut(team, playerOf(step), context),
    abort: abortTeam,
    extend: (step, dueAtMs) => ({ type: "PartExtended", playerId: playerOf(step), dueAtMs }),
  },
  understands: ({ pinned }) => (pinned?.rulesVersion ?? 0) <= RULES_VERSION,
};
