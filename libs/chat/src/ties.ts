import { gathered, readSettings, switchSetting } from "@orrery/process";
import { RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { ChatReach } from "@orrery/protocol/platform/v1/chat";
import type { Service } from "@orrery/runtime";
import { LRUCache } from "lru-cache";
import { type Hearing, hearingOf } from "./hearing.ts";
import type { Readers } from "./readers.ts";
import type { ChatTables, Db } from "./tables.ts";

const MAX_PLAYERS_CACHED = 50_000;
const MAX_PLAYERS_PER_QUERY = 1000;
/** A change arrives as a hint. These are for one that was lost: the first for whoever has a chat open. */
const RECHECK_MS = 15_000;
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
  readonly #cached = new LRUCache<string, Promise<Set<string>>>({ max: MAX_PLAYERS_CACHED, ttl: CACHED_MS });
  readonly #gathered: (playerId: string) => Promise<ChatTables["chat_ties"][] | undefined>;
  readonly #changed: (playerId: string) => void;

  /** `refresh` shows a chat again. */
  constructor(service: Service<ChatTables>, readers: Readers, refresh: (scope: string) => void) {
    this.#gathered = gathered(async (playerIds: string[]) => {
      const ties = await service.db
        .selectFrom("chat_ties")
        .selectAll()
        .where("player_id", "in", playerIds)
        .where("is_friend", "=", this.reach === ChatReach.FRIENDS)
        .execute();
      return Map.groupBy(ties, ({ player_id }) => player_id);
    }, MAX_PLAYERS_PER_QUERY);
    this.#changed = (playerId) => {
      this.#cached.delete(playerId);
      readers.noteChange(playerId).forEach(refresh);
    };
    service.onChanged((topic) => topic.startsWith(TOPIC) && this.#changed(topic.slice(TOPIC.length)));
    service.every(RECHECK_MS, "The check of readers' ties", async () => {
      await Promise.all(readers.playerIds.map((playerId) => this.#recheck(playerId)));
    });
    service.react(RelationChanged, async (relation, call) => {
      await service.once(call, (db) => keep(db, relation));
      for (const playerId of relation.playerIds) service.changed(TOPIC + playerId);
    });
  }

  async hearingOf(playerId: string): Promise<Hearing> {
    let tiedIds = this.#cached.get(playerId);
    if (!tiedIds) {
      tiedIds = this.#read(playerId);
      this.#cached.set(playerId, tiedIds);
      tiedIds.catch(() => this.#cached.delete(playerId));
    }
    return hearingOf(this.reach, playerId, await tiedIds);
  }

  async #read(playerId: string): Promise<Set<string>> {
    return new Set((await this.#gathered(playerId))?.map(({ other_id }) => other_id));
  }

  async #recheck(playerId: string): Promise<void> {
    const cached = this.#cached.get(playerId, { allowStale: true, noDeleteOnStaleGet: true, updateAgeOnGet: true });
    if (!cached) return;
    const [shown, stored] = await Promise.all([cached, this.#read(playerId)]);
    if (shown.symmetricDifference(stored).size > 0) this.#changed(playerId);
  }
}
