import { gathered, readSettings, switchSetting } from "@orrery/process";
import { RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { ChatReach } from "@orrery/protocol/platform/v1/chat";
import type { Service } from "@orrery/runtime";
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

async function keep(db: Db, { playerIds, areFriends, blockerIds }: RelationChanged): Promise<void> {
  await db.deleteFrom("chat_ties").where("player_id", "in", playerIds).where("other_id", "in", playerIds).execute();
  const ties = playerIds
    .map((player_id, at) => ({ player_id, other_id: playerIds[1 - at] as string, is_friend: areFriends }))
    .filter(({ player_id }) => areFriends || blockerIds.includes(player_id));
  if (ties.length > 0) await db.insertInto("chat_ties").values(ties).execute();
}

/** The service's copy of the lobby's friendships and blocks. */
export class Ties {
  readonly reach = readReach();
  readonly #cached = new LRUCache<string, Promise<Hearing>>({ max: MAX_PLAYERS_CACHED, ttl: CACHED_MS });
  readonly #read: (playerId: string) => Promise<ChatTables["chat_ties"][] | undefined>;

  constructor(service: Service<ChatTables>, onChange: (playerId: string) => void) {
    this.#read = gathered(async (playerIds: string[]) => {
      const ties = await service.db
        .selectFrom("chat_ties")
        .selectAll()
        .where("player_id", "in", playerIds)
        .where("is_friend", "=", this.reach === ChatReach.FRIENDS)
        .execute();
      return Map.groupBy(ties, ({ player_id }) => player_id);
    }, MAX_PLAYERS_PER_QUERY);
    service.onChanged((topic) => {
      if (!topic.startsWith(TOPIC)) return;
      const playerId = topic.slice(TOPIC.length);
      this.#cached.delete(playerId);
      onChange(playerId);
    });
    service.react(RelationChanged, async (relation, call) => {
      await service.once(call, (db) => keep(db, relation));
      for (const playerId of relation.playerIds) service.changed(TOPIC + playerId);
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
