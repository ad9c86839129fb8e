import { gathered } from "@orrery/process";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import type { Closure } from "../../rules/closure.ts";
import { PLACE_MOVED } from "../../rules/places.ts";
import { WORLD_NOT_FOUND } from "../../rules/publishing.ts";
import type { Roster, WorldEntry } from "../world-entry.ts";
import type { Db, Release } from "./tables.ts";

/** The list of worlds is one answer. The others are still open to anyone with their link. */
const MAX_LISTED_WORLDS = 200;
const MAX_IDS_PER_QUERY = 1000;

interface Found {
  readonly entry: WorldEntry;
  readonly revision: number;
  readonly isClosed: boolean;
  readonly reopenedAtMs: number;
  readonly removedIds: readonly string[];
}

type Keeping = Pick<WorldEntry, "organiserId" | "namesHidden">;

function entryOf(worldId: string, keeping: Keeping, release: Release, preview: boolean): WorldEntry {
  const { titleHash, chartHash, planHash, bank, cellCount } = release;
  return { worldId, titleHash, chartHash, planHash, bank, cellCount, builtIn: false, preview, ...keeping };
}

/** Organisers' worlds, as players find them. */
export class Directory {
  readonly #db: Db;
  readonly #lookUp = gathered((ids: string[]) => this.#read(ids), MAX_IDS_PER_QUERY);

  constructor(db: Db) {
    this.#db = db;
  }

  async find(worldId: string, playerId: string, evenIfClosed: boolean): Promise<WorldEntry> {
    const found = await this.#lookUp(worldId);
    if (!found || (found.entry.preview && found.entry.organiserId !== playerId))
      throw RefusalError.from(WORLD_NOT_FOUND);
    if (found.removedIds.includes(playerId)) {
      const member = this.#db.selectFrom("members").where("world_id", "=", worldId).where("player_id", "=", playerId);
      if ((await member.select("moved").executeTakeFirst())?.moved) throw RefusalError.from(PLACE_MOVED);
      throw new RefusalError("removed_from_world", "This world's organiser has removed you from it.");
    }
    if (found.isClosed && !evenIfClosed) {
      throw new RefusalError("world_closed", "This world's organiser has closed it for now.");
    }
    return found.entry;
  }

  /** Undefined for a world that has no organiser. With `playerId`, their removal shuts it too. */
  async closure(worldId: string, playerId = ""): Promise<Closure | undefined> {
    const found = await this.#lookUp(worldId);
    return found && { isShut: found.isClosed || found.removedIds.includes(playerId), reopenedAtMs: found.reopenedAtMs };
  }

  /** Open or closed. Undefined for a world that is gone. */
  async published(worldId: string): Promise<WorldEntry | undefined> {
    return (await this.#lookUp(worldId))?.entry;
  }

  /** The worlds that the player has entered, then the listed ones, the latest first. */
  async listed(playerId: string, enteredWorldIds: readonly string[]): Promise<WorldEntry[]> {
    const listed = await this.#db
      .selectFrom("worlds")
      .select("world_id")
      .where("visibility", "=", sql.lit(Visibility.LISTED))
      .orderBy("published_at", "desc")
      .limit(MAX_LISTED_WORLDS)
      .execute();
    const ids = [...new Set([...enteredWorldIds, ...listed.map(({ world_id }) => world_id)])];
    const worlds = await this.#read(ids);
    return ids
      .flatMap((worldId) => worlds.get(worldId) ?? [])
      .filter(({ entry, isClosed, removedIds }) => !entry.preview && !isClosed && !removedIds.includes(playerId))
      .map(({ entry }) => entry);
  }

  /** Undefined for a world that was never published, or is gone. */
  async revision(worldId: string): Promise<number | undefined> {
    return (await this.#lookUp(worldId))?.revision;
  }

  async roster(worldId: string): Promise<Roster> {
    const members = await this.#db
      .selectFrom("members")
      .select(["player_id", "alias", "typed_name", "removed", "moved"])
      .where("world_id", "=", worldId)
      .execute();
    return new Map(members.map(({ player_id, ...member }) => [player_id, member]));
  }

  async #read(ids: readonly string[]): Promise<Map<string, Found>> {
    const removed = sql<
      string[]
    >`array(select player_id from members m where m.world_id = worlds.world_id and removed)`;
    const rows = await this.#db
      .selectFrom("worlds")
      .select([
        "world_id",
        "visibility",
        "live",
        "preview_id",
        "preview",
        "names_hidden",
        "reopened_at_ms as reopenedAtMs",
      ])
      .select(["live_revision as revision", "organiser_id as organiserId", removed.as("removedIds")])
      .where(sql<boolean>`world_id = any (${ids}) or preview_id = any (${ids})`)
      .execute();
    const found = new Map<string, Found>();
    for (const { world_id: id, visibility, live, preview_id: previewId, preview, ...row } of rows) {
      const { organiserId, names_hidden: namesHidden, ...facts } = row;
      if (live)
        found.set(id, {
          ...facts,
          isClosed: visibility === Visibility.CLOSED,
          entry: entryOf(id, { organiserId, namesHidden }, live, false),
        });
      if (preview && previewId)
        found.set(previewId, {
          ...facts,
          isClosed: false,
          removedIds: [],
          entry: entryOf(previewId, { organiserId, namesHidden }, preview, true),
        });
    }
    return found;
  }
}
