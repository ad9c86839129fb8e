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

/** A codex only grows, so its size is its version. A watcher sees a discovery within two seconds. */
export function codexOf(model: ReadModel<CodexTables>, playerId: string): View<GetCodexResponse> {
  const version = (): Promise<number> =>
    model.read(async (db) => {
      const rows = db.selectFrom("discoveries").where("player_id", "=", playerId);
      return (await rows.select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count;
    });
  const read = async (): Promise<{ version: number; value: CombinationDiscovered[] }> => {
    const rows = await model.read((db) =>
      db.selectFrom("discoveries").select("event").where("player_id", "=", playerId).orderBy("combination").execute(),
    );
    return { version: rows.length, value: rows.map(({ event }) => CombinationDiscovered.decode(event)) };
  };
  return View.of({ topic: `codex ${playerId}`, version, read }, codexView);
}
