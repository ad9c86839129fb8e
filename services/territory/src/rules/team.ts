import type { TeamPartEnded } from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import type { PartClosed } from "@orrery/protocol/territory/v1/team_events";
import { accept, type Context, type Decider, type Decision, refuse } from "@orrery/rules";
import type { Closure } from "./closure.ts";
import { RULES_VERSION } from "./journey-state.ts";
import { abortTeam, finishTeam, teamReward } from "./team-result.ts";
import { BEGIN_WITHIN_MS, type StartTeam, startTeam } from "./team-start.ts";
import { evolveTeam, isFinisher, isOpen, PART_OVER, type Part, type Team, type TeamEvent } from "./team-state.ts";

/** On top of the challenge's own clock: for calibration, reading verdicts, and a poor signal. */
export const SPARE_TIME_MS = 120_000;
/** A team waits this long for a closed world, and then frees its room. A part that was begun can still be finished alone. */
const LONGEST_WAIT_MS = 3_600_000;
const FEWEST_MS_BETWEEN_REPORTS = 900;
/** Far above any real score, and short enough to show. */
const MOST_REPORTED_SCORE = 99_999;

export const TEAM_NOT_FOUND = refuse("team_not_found", "You are in no such team.");

export type TeamCommand =
  | StartTeam
  | { readonly type: "BeginPart" | "LeaveTeam"; playerId: string }
  | { readonly type: "ReportProgress"; playerId: string; percent: number; score: number }
  | { readonly type: "NoteShares"; coins: Record<string, number> }
  | ({ readonly type: "EndPart" } & TeamPartEnded);

/** A pass that arrives after the team's result, as over a poor signal, is paid what it would have paid alone. */
function close(team: Team, closed: PartClosed): TeamEvent[] {
  const event: TeamEvent = { type: "PartClosed", ...closed };
  const { pinned, parts, result } = evolveTeam(team, event);
  if (!pinned) return [];
  if (result) return [event, ...teamReward(pinned.matchId, closed.playerId, closed.coins)];
  return parts.some(isOpen) ? [event] : [event, ...finishTeam(pinned, parts)];
}

function statusOf({ abandoned, passed }: TeamPartEnded): PartStatus {
  if (abandoned) return PartStatus.LEFT;
  return passed ? PartStatus.PASSED : PartStatus.FAILED;
}

/** A quiz has few steps, and shows each however quickly they come. */
function report(kind: ChallengeKind, part: Part, told: { percent: number; score: number }, atMs: number): TeamEvent[] {
  const [percent, score] = [Math.min(told.percent, 100), Math.min(told.score, MOST_REPORTED_SCORE)];
  const isDue =
    kind === ChallengeKind.QUIZ ? percent > part.percent : atMs - part.reportedAtMs >= FEWEST_MS_BETWEEN_REPORTS;
  if (part.status !== PartStatus.PLAYING || !isDue) return [];
  return [{ type: "PartAdvanced", playerId: part.playerId, atMs, percent, score }];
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
      if (part.status !== PartStatus.WAITING) return isOpen(part) ? accept() : PART_OVER;
      return accept({ type: "PartBegan", playerId, dueAtMs: context.nowMs + team.pinned.durationMs + SPARE_TIME_MS });
    case "ReportProgress":
      return accept(...report(team.pinned.kind, part, command, context.nowMs));
    case "LeaveTeam":
      // Once a part has begun, only its journey knows how it ended: a pass may be on its way here.
      if (part.status !== PartStatus.WAITING) return accept();
      return accept(...close(team, { playerId, status: PartStatus.LEFT, score: 0, coins: 0 }));
    case "EndPart":
      if (isFinisher(part) || part.status === PartStatus.LEFT) return accept();
      return accept(
        ...close(team, { playerId, status: statusOf(command), score: command.score, coins: command.coins }),
      );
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
  return close(team, { playerId, status: PartStatus.TIMED_OUT, score: 0, coins: 0 });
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
