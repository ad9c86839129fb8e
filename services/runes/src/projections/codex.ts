import { gathered } from "@orrery/process";
import { encode } from "@orrery/protocol";
import { CombinationDiscovered } from "@orrery/protocol/runes/v1/events";
import type { GetCodexResponse } from "@orrery/protocol/runes/v1/runes";
import { jsonRows, type Projection, type ReadModel, type Versioned, View } from "@orrery/runtime";
import { sql } from "kysely";
import { codexView, combinationKey, EMPTY_CODEX } from "../rules/codex.ts";

export interface CodexTables {
  discoveries: { player_id: string; combination: string; position: number; event: Uint8Array };
}

/** Each player's first sight of each combination, over all their matches and sandboxes. */
export const codex: Projection<CodexTables, CombinationDiscovered> = {
  name: "codex",
  version: 2,
  eventTypes: ["CombinationDiscovered"],
  tables: {
    discoveries: {
      columns: `player_id text, combination text, position bigint not null, event bytea not null,
        primary key (player_id, combination)`,
      indexes: ["(player_id, position)"],
    },
  },
  async apply(db, events) {
    const rows = events.map(({ event, position }) => ({
      player_id: event.playerId,
      position,
      combination: event.combination ? combinationKey(event.combination) : "",
      event: `\\x${Buffer.from(encode(CombinationDiscovered, event)).toString("hex")}`,
    }));
    await sql`
      insert into ${sql.table("discoveries")} select * from ${jsonRows("discoveries", rows)} on conflict do nothing
    `.execute(db);
  },
};

const MAX_PLAYERS_PER_QUERY = 5000;

export type CodexOf = (playerId: string) => View<GetCodexResponse>;

/** What a watch has read of one player's discoveries. */
interface Known {
  readonly playerId: string;
  position: number;
  codex: GetCodexResponse;
}

async function catchUp(model: ReadModel<CodexTables>, watches: readonly Known[]): Promise<Map<Known, number>> {
  const [playerIds, positions] = [watches.map(({ playerId }) => playerId), watches.map(({ position }) => position)];
  // The offset keeps it to one short look in the index for each.
  const { rows } = await model.read((db) =>
    sql<{ number: number; position: number; event: Uint8Array }>`
      select number, position, event from unnest(${playerIds}::text[], ${positions}::bigint[])
        with ordinality as known (id, after, number), lateral (
        select * from ${sql.table("discoveries")} where player_id = id and position > after offset 0
      ) news order by combination`.execute(db),
  );
  for (const [number, news] of Map.groupBy(rows, (row) => row.number)) {
    const known = watches[number - 1] as Known;
    const found = news.map(({ event }) => CombinationDiscovered.decode(event));
    known.codex = codexView(found, known.codex);
    known.position = news.reduce((last, { position }) => Math.max(last, position), 0);
  }
  return new Map(watches.map((known) => [known, known.position]));
}

/** A codex only grows, so a watch reads only what is new to it. It sees a discovery within two seconds. */
export function codices(model: ReadModel<CodexTables>): CodexOf {
  const positionOf = gathered((watches: Known[]) => catchUp(model, watches), MAX_PLAYERS_PER_QUERY, {
    isCharged: true,
  });
  return (playerId) => {
    const known: Known = { playerId, position: 0, codex: EMPTY_CODEX };
    const read = async (): Promise<Versioned<GetCodexResponse>> => ({
      version: (await positionOf(known)) ?? 0,
      value: known.codex,
    });
    // Asking for the position would cost as much as reading.
    const version = async (): Promise<number> => Number.POSITIVE_INFINITY;
    return View.of({ topic: `codex ${playerId}`, version, read }, (codex) => codex);
  };
}
