import type { PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { accept, type Decision, refuse } from "@orrery/rules";
import { isSameFragment } from "./exploration.ts";
import { type Journey, type JourneyEvent, NEW_JOURNEY } from "./journey-state.ts";
import { type ShareVictory, shareVictory } from "./sharing.ts";
import { abandon } from "./starting.ts";
import { partIn } from "./team-parts.ts";

export const PLACE_MOVED = refuse("place_moved", "Your place in this world has moved to another device.");

export interface LeavePlace {
  readonly type: "LeavePlace";
  readonly toPlayerId: string;
}

export interface TakePlace extends Pick<PlaceTaken, "playerId" | "worldId" | "fromPlayerId"> {
  readonly type: "TakePlace";
  /** Once it has been left, and so can win no more. */
  readonly left: Journey;
}

const STATES: readonly CellState[] = Object.values(CellState);

function joined<Value>(
  own: Readonly<Record<string, Value>>,
  other: Readonly<Record<string, Value>>,
  better: (one: Value, other: Value) => Value,
): Record<string, Value> {
  return { ...own, ...Object.fromEntries(Object.entries(other).map(([key, it]) => [key, better(own[key] ?? it, it)])) };
}

function united<Item>(
  own: readonly Item[],
  other: readonly Item[],
  isSame: (one: Item, other: Item) => boolean,
): Item[] {
  return [...own, ...other.filter((item) => !own.some((had) => isSame(had, item)))];
}

export function leavePlace(journey: Journey, { toPlayerId }: LeavePlace): Decision<JourneyEvent> {
  if (journey.movedTo) return journey.movedTo === toPlayerId ? accept() : PLACE_MOVED;
  return accept<JourneyEvent>(...abandon(journey), { type: "PlaceLeft", toPlayerId });
}

/** Bests and achievements come along, since they are what keeps a coin from being paid again. */
export function takePlace(journey: Journey, { left, ...facts }: TakePlace): Decision<JourneyEvent> {
  // What a journey held when it was left has gone with that place.
  const own = journey.movedTo ? NEW_JOURNEY : journey;
  return accept({
    ...facts,
    type: "PlaceTaken",
    cells: joined(own.cells, left.cells, (one, other) => ({
      state: STATES.indexOf(one.state) > STATES.indexOf(other.state) ? one.state : other.state,
      bestScore: Math.max(one.bestScore, other.bestScore),
    })),
    bests: joined(own.bests, left.bests, Math.max),
    questionBests: joined(own.questionBests, left.questionBests, (one, other) => ({
      coins: Math.max(one.coins, other.coins),
      points: Math.max(one.points, other.points),
    })),
    quizPoints: joined(own.quizPoints, left.quizPoints, Math.max),
    checkIns: { ...own.checkIns, ...left.checkIns },
    chapters: Math.max(own.chapters, left.chapters),
    fragments: united(own.fragments, left.fragments, isSameFragment),
    artifacts: united(own.artifacts, left.artifacts, Object.is),
    achievements: united(own.achievements, left.achievements, (one, other) => one.name === other.name),
  });
}

/** A team that ends after the move pays for the member's own pass, whose best has moved. The rest can still be won there. */
export function shareAfterLeaving(journey: Journey, command: ShareVictory): JourneyEvent[] {
  const { playerId, team } = command;
  const share = Math.min(team.shares[playerId] ?? 0, partIn(journey, team.matchId)?.passingScore ?? 0);
  return shareVictory(journey, { ...command, world: undefined, team: { ...team, shares: { [playerId]: share } } });
}
