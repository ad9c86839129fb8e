import { gathered } from "@orrery/process";
import type { AttendResponse } from "@orrery/protocol/identity/v1/push";
import { View } from "@orrery/runtime";
import { type Selectable, type SqlBool, sql } from "kysely";
import type { Identity } from "../tables.ts";
import { inOrder, NOTICES_TOPIC } from "./notices.ts";
import type { PushTables } from "./tables.ts";

type Row = Selectable<PushTables["notices"]>;
type Attend = (matchId: string, caller: { playerId: string; sessionId: string }) => View<AttendResponse>;

const MAX_PLAYERS_PER_QUERY = 1000;

/** A watch holds no lease and polls nothing. It hears of each new notice, and calls off those that its page shows. */
export function attendance({ db }: Identity): Attend {
  let reads = 0;
  const noticesOf = gathered(async (playerIds: string[]) => {
    const rows = await db
      .selectFrom("notices")
      .selectAll()
      .where(sql<SqlBool>`player_id = any (${playerIds})`)
      .execute();
    return Map.groupBy(rows, ({ player_id }) => player_id);
  }, MAX_PLAYERS_PER_QUERY);

  return (matchId, { playerId, sessionId }) => {
    const isSeen = ({ is_over, session_id, subject }: Row): boolean =>
      is_over ? session_id === sessionId : subject.kind !== "turn" || subject.matchId === matchId;
    const isPending = (row: Row): boolean => row.send_at_ms !== null || (row.is_shown && row.session_id === sessionId);
    const source = {
      topic: NOTICES_TOPIC + playerId,
      version: async () => 0,
      read: async () => ({ value: (await noticesOf(playerId)) ?? [], version: ++reads }),
    };
    return View.of(source, async (rows) => {
      const tags = rows.filter((row) => isSeen(row) && isPending(row)).map(({ tag }) => tag);
      if (tags.length > 0) {
        await db
          .updateTable("notices")
          .set({ send_at_ms: null, is_shown: sql`is_shown and session_id <> ${sessionId}` })
          .where(
            inOrder(
              sql`player_id = ${playerId} and tag = any (${tags}) and (not is_over or session_id = ${sessionId})`,
            ),
          )
          .execute();
      }
      const open = rows.filter((row) => row.session_id === sessionId && !isSeen(row) && row.expires_at_ms > Date.now());
      return { openTags: open.map(({ tag }) => tag).sort() };
    });
  };
}
