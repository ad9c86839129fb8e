import { migrate, openDatabase } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { Readers } from "./readers.ts";
import { chatMigration } from "./tables.ts";
import { Ties } from "./ties.ts";

const servers = await startServers();
const [url, schema] = [servers.databaseUrl, "game"];
await migrate({ ownerUrl: url, serviceUrl: url, schema, migrations: { chat: chatMigration } });
const db = openDatabase({ url, schema, connections: 1 });
afterAll(() => db.destroy().finally(() => servers.stop()));

test("a block and its end reach an open chat though their hints are lost, and no other chat is shown again", async () => {
  const [readers, shownAgain, rounds] = [new Readers(), [], []];
  const deaf = { db, onChanged() {}, react() {}, every: (_ms, _name, work) => rounds.push(work) };
  const ties = new Ties(deaf, readers, (scope) => shownAgain.push(scope));
  const [recheck] = rounds;
  const hearsBen = async (playerId) => (await ties.hearingOf(playerId))(["ben"]);
  for (const playerId of ["ada", "cy"]) {
    readers.watch(`room of ${playerId}`, playerId);
    expect(await hearsBen(playerId)).toBe(true);
  }

  await db.insertInto("chat_ties").values({ player_id: "ada", other_id: "ben", is_friend: false }).execute();
  await recheck();
  expect([await hearsBen("ada"), shownAgain.splice(0)]).toEqual([false, ["room of ada"]]);
  await recheck();
  expect(shownAgain).toEqual([]);

  await db.deleteFrom("chat_ties").execute();
  await recheck();
  expect([await hearsBen("ada"), shownAgain]).toEqual([true, ["room of ada"]]);
});
