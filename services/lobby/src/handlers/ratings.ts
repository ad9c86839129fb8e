import {
  Circle,
  type GetRatingsResponse,
  type RatedPlayer,
  type RatingsServiceDefinition,
} from "@orrery/protocol/lobby/v1/ratings";
import { type Handlers, type Ranked, type ReadModel, readStandings } from "@orrery/runtime";
import { type Kysely, type SqlBool, sql } from "kysely";
import { type RatingDetails, ratingBoardOf } from "../projections/ratings.ts";
import type { ResultTables } from "../projections/results.ts";
import { isProvisional, NEWCOMER, ratingOf } from "../rules/ratings/skill.ts";
import type { Relations } from "./relations.ts";
import type { RoomAccess } from "./room-access.ts";
import { BANNED, type Lobby } from "./tables.ts";

type Db = Kysely<ResultTables>;

interface Parts {
  readonly service: Lobby;
  readonly results: ReadModel<ResultTables>;
  readonly relations: Relations;
  readonly access: RoomAccess;
}

const TOP_SHOWN = 20;
const NEIGHBOURS_SHOWN = 5;

export async function ratingIn(db: Db, game: string, playerId: string): Promise<number> {
  const skill = db.selectFrom("skills").select("mu").where("id", "=", playerId).where("game", "=", game);
  return ratingOf((await skill.executeTakeFirst()) ?? NEWCOMER);
}

async function amongAll(db: Db, game: string, circle: Circle, viewerId: string): Promise<GetRatingsResponse> {
  const shown = circle === Circle.AROUND_ME ? { top: 0, neighbours: NEIGHBOURS_SHOWN } : { top: TOP_SHOWN };
  const query = { board: ratingBoardOf(game), without: BANNED, ...shown };
  const { top, around, players } = await readStandings<RatingDetails, ResultTables>(db, query, viewerId);
  const rated = ({ score: rating, ...row }: Ranked<RatingDetails>): RatedPlayer => ({ ...row, rating });
  const own = around.map(rated).find(({ playerId }) => playerId === viewerId);
  return { standings: (circle === Circle.AROUND_ME ? around : top).map(rated), own, players };
}

async function among(db: Db, game: string, friendIds: string[], viewerId: string): Promise<GetRatingsResponse> {
  const rows = await db
    .selectFrom("skills")
    .select(["id", "mu", "matches", "evidence"])
    .where("game", "=", game)
    .where(sql<SqlBool>`id = any (${[viewerId, ...friendIds]}) and id not in (${BANNED})`)
    .orderBy("mu", "desc")
    .orderBy("id")
    .execute();
  const ratings = rows.map(ratingOf);
  const standings = rows.map((row) => {
    const [rating, { id: playerId, matches }] = [ratingOf(row), row];
    return { rank: 1 + ratings.indexOf(rating), playerId, rating, matches, isProvisional: isProvisional(row) };
  });
  return { standings, own: standings.find(({ playerId }) => playerId === viewerId), players: standings.length };
}

export function ratingsHandlers({ service, results, relations, access }: Parts): Handlers<RatingsServiceDefinition> {
  service.personalData.add("ratings", {
    async export(playerId) {
      const rows = await results.read((db) =>
        db.selectFrom("skills").selectAll().where("id", "=", playerId).orderBy("game").execute(),
      );
      return rows.map((row) => {
        return { game: row.game, rating: ratingOf(row), isProvisional: isProvisional(row), matches: row.matches };
      });
    },
  });

  return {
    async getRatings({ game: name, circle }, { playerId }) {
      const { game } = await access.gameNamed(name);
      if (circle !== Circle.FRIENDS) return results.read((db) => amongAll(db, game, circle, playerId));
      const friendIds = await relations.friendIdsOf(playerId);
      return results.read((db) => among(db, game, friendIds, playerId));
    },
  };
}
