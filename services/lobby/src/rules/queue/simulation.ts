import type { Random } from "@orrery/rules";
import { edgeIdOf, LAST_PLACE, type Outcome } from "../ratings/outcome.ts";
import { rateMatch } from "../ratings/rate-match.ts";
import { NEWCOMER, ratingOf, type Skill } from "../ratings/skill.ts";
import { meanOf, quantileOf, rankCorrelationOf } from "./figures.ts";
import type { Format } from "./formats.ts";
import { ROUND_MS } from "./limits.ts";
import { findTables } from "./matching.ts";
import type { Waiting } from "./parties.ts";

export interface Setup {
  readonly format: Format;
  readonly players: number;
  readonly matchesEach: number;
  readonly arrivalsPerMinute: number;
}

export interface Figures {
  readonly matches: number;
  readonly matchesEach: number;
  /** Spearman's, between rating and hidden skill. */
  readonly rankCorrelation: number;
  readonly medianWaitSeconds: number;
  readonly p95WaitSeconds: number;
  /** Between the highest and the lowest rating at a table. */
  readonly medianRatingGap: number;
}

/** Whoever is one standard deviation better wins three duels in four. */
const LOG_ODDS_PER_DEVIATION = Math.log(3);
const MATCH_MS = 3 * 60_000;

/** Idle players arrive at random, and each match is decided by hidden skill and luck. The rest is the real rules. */
export function simulateQueue({ format, players, matchesEach, arrivalsPerMinute }: Setup, random: Random): Figures {
  const seats = format.sides.reduce((sum, size) => sum + size);
  const game = { minSeats: seats, maxSeats: seats, seatsAgainstBots: 0 };
  const hidden = new Map(Array.from({ length: players }, (_, at) => [`player-${at}`, normal(random)]));
  const skills = new Map<string, Skill>();
  const rating = (playerId: string): number => ratingOf(skills.get(playerId) ?? NEWCOMER);
  const idleIds = [...hidden.keys()];
  const waiting = new Map<string, Waiting>();
  const playing: { endsAtMs: number; playerIds: readonly string[] }[] = [];
  const [waitsMs, gaps]: [number[], number[]] = [[], []];
  const wanted = Math.ceil((players * matchesEach) / seats);

  for (let [nowMs, arrivalAtMs] = [0, 0]; gaps.length < wanted || playing.length > 0; nowMs += ROUND_MS) {
    for (let [match] = playing; match && match.endsAtMs <= nowMs; [match] = playing) {
      const outcome = play(format, random.shuffled(match.playerIds), hidden, random);
      for (const [id, skill] of rateMatch(outcome, skills, nowMs)) skills.set(id, skill);
      idleIds.push(...match.playerIds);
      playing.shift();
    }
    if (gaps.length >= wanted) continue;
    for (; arrivalAtMs <= nowMs; arrivalAtMs += (exponential(random) * 60_000) / arrivalsPerMinute) {
      const [playerId] = idleIds.length > 0 ? idleIds.splice(random.below(idleIds.length), 1) : [];
      if (!playerId) continue;
      const alone = { partyIds: [playerId], isLasting: true, acceptsBots: false };
      waiting.set(playerId, { playerId, rating: rating(playerId), sinceMs: arrivalAtMs, ...alone });
    }
    for (const { playerIds } of findTables([...waiting.values()], { game, nowMs, blocks: [], strangersMeet: true })) {
      for (const playerId of playerIds) {
        waitsMs.push(nowMs - (waiting.get(playerId) as Waiting).sinceMs);
        waiting.delete(playerId);
      }
      gaps.push(Math.max(...playerIds.map(rating)) - Math.min(...playerIds.map(rating)));
      playing.push({ endsAtMs: nowMs + MATCH_MS, playerIds });
    }
  }
  return {
    matches: gaps.length,
    matchesEach: waitsMs.length / players,
    rankCorrelation: rankCorrelationOf([...hidden.keys()].map(rating), [...hidden.values()]),
    medianWaitSeconds: quantileOf(waitsMs, 0.5) / 1000,
    p95WaitSeconds: quantileOf(waitsMs, 0.95) / 1000,
    medianRatingGap: quantileOf(gaps, 0.5),
  };
}

/** A side is as strong as the mean of its players, times the size of the smallest. Only the winner is known. */
function play({ sides, edge }: Format, seatedIds: string[], hidden: Map<string, number>, random: Random): Outcome {
  const seats = seatedIds.length;
  const teams = sides.map((size) => seatedIds.splice(0, size));
  const efforts = teams.map((playerIds, team) => {
    const strength = meanOf(playerIds.map((id) => hidden.get(id) as number)) * Math.min(...sides);
    return (strength + (team === 0 ? edge : 0)) * LOG_ODDS_PER_DEVIATION - Math.log(exponential(random));
  });
  return {
    sides: teams.map((playerIds, team) => ({
      playerIds,
      place: efforts[team] === Math.max(...efforts) ? 1 : LAST_PLACE,
      edgeId: seats > sides.length ? edgeIdOf(team, seats) : undefined,
    })),
    quitterIds: [],
    counts: true,
  };
}

const exponential = (random: Random): number => -Math.log(1 - random.fraction());
const normal = (random: Random): number =>
  Math.sqrt(2 * exponential(random)) * Math.cos(2 * Math.PI * random.fraction());
