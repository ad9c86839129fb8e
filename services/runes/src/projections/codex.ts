import { gathered } from "@orrery/process";
import { CombinationDiscovered } from "@orrery/protocol/runes/v1/events";
import type { GetCodexResponse } from "@orrery/protocol/runes/v1/runes";
import { type Projection, type ReadModel, View } from "@orrery/runtime";
import { codexView, combinationKey } from "../rules/codex.ts";

export interface CodexTables {
  discoveries: { player_id: string; combination: string; event: Uint8Array };
}

/** Each player's first sight of each combination, over all their matches and sandboxes. */
export const codex: Projection<CodexTables, CombinationDiscovered> = {
  name: "codex",
  version: 1,
  eventTypes: ["CombinationDiscovered"],
  tables: {
    discoveries: {
      columns: "player_id text, combination text, event bytea not null, primary key (player_id, combination)",
    },
  },
  async apply(db, events) {
    const rows = events.map(({ event }) => ({
      player_id: event.playerId,
      combination: event.combination ? combinationKey(event.combination) : "",
      event: CombinationDiscovered.encode(event).finish(),
    }));
    await db
      .insertInto("discoveries")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },
};

const MAX_PLAYERS_PER_QUERY = 5000;

export type CodexOf = (playerId: string) => View<GetCodexResponse>;

/** A codex only grows, so its size is its version. A watcher sees a discovery within two seconds. */
export function codices(model: ReadModel<CodexTables>): CodexOf {
  const sizeOf = gathered(async (playerIds: string[]) => {
    const rows = await model.read((db) =>
      db
        .selectFrom("discoveries")
        .select(["player_id as id", db.fn.countAll<number>().as("size")])
        .where("player_id", "in", playerIds)
        .groupBy("player_id")
        .execute(),
    );
    return new Map(rows.map(({ id, size }) => [id, size]));
  }, MAX_PLAYERS_PER_QUERY);
  return (playerId) => {
    const version = async (): Promise<number> => (await sizeOf(playerId)) ?? 0;
    const read = async (): Promise<{ version: number; value: CombinationDiscovered[] }> => {
      const rows = await model.read((db) =>
        db.selectFrom("discoveries").select("event").where("player_id", "=", playerId).orderBy("combination").execute(),
      );
      return { version: rows.length, value: rows.map(({ event }) => CombinationDiscovered.decode(event)) };
    };
    return View.of({ topic: `codex ${playerId}`, version, read }, codexView);
  };
}
