import type { AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { AttemptStatus, ChallengeKind, type Difficulty } from "@orrery/protocol/territory/v1/play";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { accept, type Context, type Decision, refuse } from "@orrery/rules";
import { abilitiesOf, type Challenge, challengeAt, orNormal } from "./challenge.ts";
import type { Refereeing } from "./challenge-rules.ts";
import { CHECK_IN_NEEDED, lacksCheckIn } from "./check-ins.ts";
import { barrier, levelOf, type Outlook, outlookOf } from "./exploration.ts";
import { type Journey, type JourneyEvent, kindOf, RULES_VERSION } from "./journey-state.ts";
import { ask } from "./quiz.ts";
import { catchUp, stakesOf } from "./stakes.ts";
import { partIn } from "./team-parts.ts";
import { PART_OVER } from "./team-state.ts";
import type { World } from "./world.ts";

/** A journey outlives any edition of its world, so the current one comes with the command that needs it. */
export interface StartAttempt {
  readonly type: "StartAttempt";
  readonly playerId: string;
  readonly world: World;
  readonly cellId: string;
  readonly difficulty: Difficulty;
}

export interface StartPart {
  readonly type: "StartPart";
  readonly playerId: string;
  readonly world: World;
  readonly team: TeamStarted;
  /** The edition that the team pinned. */
  readonly teamWorld: World;
}

/** Ends the attempt under way, if there is one. */
export function abandon({ attempt }: Journey): JourneyEvent[] {
  if (attempt?.status !== AttemptStatus.PLAYING) return [];
  const { attemptId, matchId, playerId } = attempt.pinned;
  const abandoned: JourneyEvent = { type: "AttemptAbandoned", attemptId };
  if (!matchId) return [abandoned];
  return [
    abandoned,
    {
      type: "TeamPartEnded",
      matchId,
      playerId,
      abandoned: true,
      passed: false,
      score: 0,
      coins: 0,
      solved: [],
      gathered: 0,
    },
  ];
}

function begin(
  journey: Journey,
  { playerId, world, outlook }: { playerId: string; world: World; outlook: Outlook },
  challenge: Challenge,
  terms: Pick<TeamStarted, "cellId" | "difficulty" | "level" | "seed" | "matchId">,
  { content, nowMs, random }: Context<Refereeing>,
): Decision<JourneyEvent> {
  const { cellId, level, seed, matchId } = terms;
  const difficulty = orNormal(terms.difficulty);
  const draws = { seed, shuffle: random.fork("choices"), miniGameRulesVersion: content.rules.miniGameRulesVersion };
  const pinned: AttemptStarted = {
    playerId,
    worldId: world.worldId,
    attemptId: random.token(),
    cellId,
    difficulty,
    level,
    matchId,
    round: challenge.round,
    startedAtMs: nowMs,
    rulesVersion: RULES_VERSION,
    challengeRulesHash: content.hash,
    stakes: stakesOf(journey, world, outlook, { cellId, masteryScore: challenge.masteryScore }),
    challenge: challenge.pin({ difficulty, level, ...abilitiesOf(journey), ...draws }),
  };
  return accept<JourneyEvent>(
    ...abandon(journey),
    ...catchUp(journey, outlook),
    { type: "AttemptStarted", ...pinned },
    ...(pinned.challenge?.$case === "quiz" ? [ask(pinned.challenge.value, 1, nowMs)] : []),
  );
}

export function startAttempt(
  journey: Journey,
  command: StartAttempt,
  context: Context<Refereeing>,
): Decision<JourneyEvent> {
  const { world, cellId, difficulty } = command;
  const outlook = outlookOf(journey, world);
  const refused = barrier(outlook, world, cellId);
  if (refused) return refused;
  if (lacksCheckIn(journey, world, cellId)) return CHECK_IN_NEEDED;
  const { attempt } = journey;
  // A mini-game lives on its device, so one that was left open cannot be taken up again where it stopped.
  const isWorthKeeping = attempt && (kindOf(attempt.pinned) === ChallengeKind.QUIZ || attempt.pinned.matchId);
  if (attempt?.status === AttemptStatus.PLAYING && isWorthKeeping) {
    return refuse("attempt_in_progress", "Finish or abandon the challenge that you have started.");
  }
  const terms = { cellId, difficulty, level: levelOf(journey), seed: context.random.token(), matchId: "" };
  return begin(journey, { ...command, outlook }, challengeAt(world, cellId, context.nowMs), terms, context);
}

export function startPart(journey: Journey, command: StartPart, context: Context<Refereeing>): Decision<JourneyEvent> {
  const { team, teamWorld, world } = command;
  const { attempt } = journey;
  if (attempt?.pinned.matchId === team.matchId && attempt.status === AttemptStatus.PLAYING) return accept();
  if (partIn(journey, team.matchId)?.hasBegun) return PART_OVER;
  if (lacksCheckIn(journey, world, team.cellId)) return CHECK_IN_NEEDED;
  const challenge = context.content.rules.challengeOn(teamWorld, team.cellId, team.round);
  return begin(journey, { ...command, outlook: outlookOf(journey, world) }, challenge, team, context);
}
