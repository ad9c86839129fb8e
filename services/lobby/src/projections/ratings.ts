import type { RatedPlayer } from "@orrery/protocol/lobby/v1/ratings";
import type { RatingChange } from "@orrery/protocol/lobby/v1/records";
import { jsonRows, putScores } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type Outcome, playersOf } from "../rules/ratings/outcome.ts";
import { isProvisional, NEWCOMER, ratingOf, type Skill } from "../rules/ratings/skill.ts";

export interface RatingTable {
  /** Of players, and of teams' edges. */
  skills: Skill & { id: string; game: string };
}

export const ratingTable = {
  skills: {
    columns: `id text collate "C", game text collate "C", mu double precision not null, sigma double precision not null,
      matches integer not null, evidence double precision not null, meetings jsonb not null, primary key (id, game)`,
  },
};

export interface RatedMatch {
  readonly position: number;
  readonly atMs: number;
  readonly outcome: Outcome;
}

/** The rest of a row on a board of ratings. */
export type RatingDetails = Pick<RatedPlayer, "isProvisional" | "matches">;

export const ratingBoardOf = (game: string): string => `${game} ratings`;

/** Rates one game's matches in the log's order. It gives what each did to its players, by position and player. */
export async function addRatings<Tables>(
  db: Kysely<Tables>,
  game: string,
  matches: readonly RatedMatch[],
): Promise<Map<number, Map<string, RatingChange>>> {
  const changes = new Map<number, Map<string, RatingChange>>();
  if (matches.length === 0) return changes;
  // OpenSkill brings some hundreds of modules, which would slow every start.
  const { rateMatch } = await import("../rules/ratings/rate-match.ts");
  const playerIds = new Set(matches.flatMap(({ outcome }) => playersOf(outcome)));
  const edgeIds = matches.flatMap(({ outcome }) => outcome.sides.flatMap(({ edgeId }) => edgeId ?? []));
  const { rows: taken } = await sql<RatingTable["skills"]>`
    delete from ${sql.table("skills")} where game = ${game} and id = any (${[...playerIds, ...edgeIds]}) returning *
  `.execute(db);
  const skills = new Map<string, Skill>(taken.map((row) => [row.id, row]));

  for (const { position, atMs, outcome } of matches) {
    const ofMatch = new Map<string, RatingChange>();
    for (const [id, skill] of rateMatch(outcome, skills, atMs)) {
      const before = ratingOf(skills.get(id) ?? NEWCOMER);
      ofMatch.set(id, { before, after: ratingOf(skill), isProvisional: isProvisional(skill) });
      skills.set(id, skill);
    }
    changes.set(position, ofMatch);
  }

  const rows = Array.from(skills, ([id, skill]) => ({ ...skill, id, game }));
  await sql`insert into ${sql.table("skills")} select * from ${jsonRows("skills", rows)}`.execute(db);
  const scores = rows
    .filter(({ id }) => playerIds.has(id))
    .map((row) => {
      const details: RatingDetails = { isProvisional: isProvisional(row), matches: row.matches };
      return { board: ratingBoardOf(game), playerId: row.id, score: ratingOf(row), details };
    });
  await putScores(db, scores, "latest");
  return changes;
}
