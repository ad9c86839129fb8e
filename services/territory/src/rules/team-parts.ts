import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { AttemptFinished, AttemptStarted, ShareCounted } from "@orrery/protocol/territory/v1/journey_events";
import { Result } from "@orrery/protocol/territory/v1/play";
import { challengeKey, type Journey, kindOf, type OwnPart } from "./journey-state.ts";
import { pinnedHand } from "./known-questions.ts";

const PARTS_KEPT = 20;

export function partIn({ parts }: Journey, matchId: string): OwnPart | undefined {
  return parts.find((part) => part.matchId === matchId);
}

function withPart(journey: Journey, matchId: string, change: (part: OwnPart) => Partial<OwnPart>): Journey {
  if (!matchId) return journey;
  const known = partIn(journey, matchId) ?? { matchId, passingScore: 0, isShared: false };
  const others = journey.parts.filter((part) => part !== known);
  return { ...journey, parts: [...others, { ...known, ...change(known) }].slice(-PARTS_KEPT) };
}

/** `own` is the attempt's result, and `shared` what the team added. Either may come first. */
function together(own = Result.fromPartial({}), shared = Result.fromPartial({})): Result {
  return {
    ...own,
    coins: own.coins + shared.coins,
    openedCellIds: [...own.openedCellIds, ...shared.openedCellIds],
    achievements: [...own.achievements, ...shared.achievements],
    fragments: [...own.fragments, ...shared.fragments],
    artifact: own.artifact === Artifact.UNSPECIFIED ? shared.artifact : own.artifact,
    newChapter: own.newChapter || shared.newChapter,
    newLevel: own.newLevel || shared.newLevel,
  };
}

export function partStarted(journey: Journey, pinned: AttemptStarted): Journey {
  const { matchId, challenge } = pinned;
  const key = challengeKey({ ...pinned, kind: kindOf(pinned) });
  return withPart(journey, matchId, () => ({
    hasBegun: true,
    ...(challenge?.$case === "quiz" && { quiz: { key, hand: pinnedHand(challenge.value) } }),
  }));
}

export function partFinished(journey: Journey, { matchId, passed, score, result }: AttemptFinished): Journey {
  const passingScore = passed ? (score?.total ?? 0) : 0;
  return withPart(journey, matchId, (part) => ({ passingScore, result: together(result, part.result) }));
}

export function shareCounted(journey: Journey, { matchId, result }: ShareCounted): Journey {
  return withPart(journey, matchId, (part) => ({ isShared: true, result: together(part.result, result) }));
}
