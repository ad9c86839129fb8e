import { gathered, readSettings, switchSetting } from "@orrery/process";
import { RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { ChatReach } from "@orrery/protocol/platform/v1/chat";
import type { Service } from "@orrery/runtime";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Hearing, hearingOf } from "./hearing.ts";
import type { ChatTables, Db } from "./tables.ts";

const MAX_PLAYERS_CACHED = 50_000;
const MAX_PLAYERS_PER_QUERY = 1000;
/** A change arrives as a hint. This is for one that was lost. */
const CACHED_MS = 2 * 60_000;
const TOPIC = "chat ties ";

function readReach(): ChatReach | undefined {
  const settings = readSettings({ ORRERY_STRANGER_CHAT: switchSetting, ORRERY_FRIENDS: switchSetting });
  if (settings.ORRERY_STRANGER_CHAT) return undefined;
  return settings.ORRERY_FRIENDS ? ChatReach.FRIENDS : ChatReach.NOBODY;
}

/** Gives the scopes where either has written. Their revisions rise, so that watchers are shown them again. */
async function keep(db: Db, { playerIds, areFriends, blockerIds }: RelationChanged): Promise<string[]> {
  await db.deleteFrom("chat_ties").where("player_id", "in", playerIds).where("other_id", "in", playerIds).execute();
  const ties = playerIds
    .map((player_id, at) => ({ player_id, other_id: playerIds[1 - at] as string, is_friend: areFriends }))
    .filter(({ player_id }) => areFriends || blockerIds.includes(player_id));
  if (ties.length > 0) await db.insertInto("chat_ties").values(ties).execute();
  const { rows } = await sql<{ scope: string }>`
    update chat_scopes set revision = revision + 1
    where scope in (select scope from chat_lines where author_id = any (${playerIds})) returning scope`.execute(db);
  return rows.map(({ scope }) => scope);
}

/** The service's copy of the lobby's friendships and blocks. */
export class Ties {
  readonly reach = readReach();
  readonly #cached = new LRUCache<string, Promise<Hearing>>({ max: MAX_PLAYERS_CACHED, ttl: CACHED_MS });
  readonly #read: (playerId: string) => Promise<ChatTables["chat_ties"][] | undefined>;

  constructor(service: Service<ChatTables>, refresh: (scope: string) => void) {
    this.#read = gathered(async (playerIds: string[]) => {
      const ties = await service.db
        .selectFrom("chat_ties")
        .selectAll()
        .where("player_id", "in", playerIds)
        .where("is_friend", "=", this.reach === ChatReach.FRIENDS)
        .execute();
      return Map.groupBy(ties, ({ player_id }) => player_id);
    }, MAX_PLAYERS_PER_QUERY);
    service.onChanged((topic) => topic.startsWith(TOPIC) && this.#cached.delete(topic.slice(TOPIC.length)));
    service.react(RelationChanged, async (relation, call) => {
      let scopes: string[] = [];
      await service.once(call, async (db) => {
        scopes = await keep(db, relation);
      });
      for (const playerId of relation.playerIds) service.changed(TOPIC + playerId);
      for (const scope of scopes) refresh(scope);
    });
  }

  hearingOf(playerId: string): Promise<Hearing> {
    const cached = this.#cached.get(playerId);
    if (cached) return cached;
    const hearing = this.#read(playerId).then((ties = []) =>
      hearingOf(this.reach, playerId, new Set(ties.map(({ other_id }) => other_id))),
    );
    this.#cached.set(playerId, hearing);
    hearing.catch(() => this.#cached.delete(playerId));
    return hearing;
  }
}
