import { migrate, openDatabase } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { forgetPlayer, forgetSignedLines } from "./forgetting.ts";
import { chatMigration } from "./tables.ts";

const servers = await startServers();
const [url, schema] = [servers.databaseUrl, "game"];
await migrate({ ownerUrl: url, serviceUrl: url, schema, migrations: { chat: chatMigration } });
const db = openDatabase({ url, schema, connections: 1 });
afterAll(() => db.destroy().finally(() => servers.stop()));

test("an erasure does not tell who wrote under a pseudonym, until the match is over", async () => {
  const lines = [
    ["running", "ada", null, "I am Ada"],
    ["running", "ada", "Fox", "I am a wolf"],
    ["running", "ben", "Owl", "So am I"],
    ["over", "ada", "Fox", "I was a witch"],
  ].map(([scope, author_id, signature, text], position) => {
    return { id: String(position), scope, channel: "all", position, author_id, signature, text, at_ms: 1 };
  });
  const scopes = ["running", "over"].map((scope) => ({ scope, revision: 1 }));
  await db.insertInto("chat_scopes").values(scopes).execute();
  await db.insertInto("chat_lines").values(lines).execute();
  const left = () => db.selectFrom("chat_lines").select(["author_id", "text"]).orderBy("position").execute();

  await forgetPlayer(db, "ada");
  expect(await forgetSignedLines(db, async (scope) => scope === "running")).toEqual(["over"]);
  expect(await left()).toEqual([
    { author_id: "", text: "I am a wolf" },
    { author_id: "ben", text: "So am I" },
  ]);
  await forgetSignedLines(db, async () => false);
  expect(await left()).toEqual([{ author_id: "ben", text: "So am I" }]);
});
