import { migrate, openDatabase } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { Call } from "./call.ts";
import { KeyedHash } from "./keyed-hash.ts";
import { once } from "./once.ts";

const servers = await startServers();
const [url, schema] = [servers.databaseUrl, "shop"];
const migrations = { stock: "create table stock (item text primary key)" };
await migrate({ ownerUrl: url, serviceUrl: url, schema, migrations });
const db = openDatabase({ url, schema, connections: 2 });
afterAll(() => db.destroy().finally(() => servers.stop()));

const facts = { scope: "bus:lobby", method: "Stocked", body: new Uint8Array(), traceparent: "" };
const callOf = (commandId) => new Call({ ...facts, commandId }, new KeyedHash("secret"));
const stock = async (transaction) => void (await transaction.insertInto("stock").values({ item: "hat" }).execute());

test("a repeat that runs into the first's rows gets the first answer, and another command gets the error", async () => {
  await Promise.all([once(db, callOf("1"), stock), once(db, callOf("1"), stock)]);
  await expect(once(db, callOf("2"), stock)).rejects.toThrow("duplicate key");
  expect(await db.selectFrom("receipts").select("command_id").execute()).toEqual([{ command_id: "1" }]);
});
