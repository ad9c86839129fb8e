import { once } from "node:events";
import { connect } from "node:net";
import { query } from "@orrery/local";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Servers, startServers } from "./servers.ts";

let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
});
afterAll(() => servers?.stop());

/** One request in NATS's text protocol, and the answer or the error. */
async function askNats(subject: string, body = "", token = new URL(servers.natsUrl).username) {
  const { hostname, port } = new URL(servers.natsUrl);
  const socket = connect(Number(port), hostname);
  await once(socket, "connect");
  socket.write(`CONNECT ${JSON.stringify({ auth_token: token, verbose: false })}\r\nSUB answer 1\r\n`);
  socket.write(`PUB ${subject} answer ${body.length}\r\n${body}\r\n`);
  let heard = "";
  for await (const chunk of socket) {
    heard += chunk;
    const answer = /MSG .*\r\n(.*)\r\n|(-ERR.*)/.exec(heard);
    if (answer) return answer[1] ?? answer[2];
  }
  return heard;
}

test("both servers turn away a caller without their credential", async () => {
  const url = Object.assign(new URL(servers.databaseUrl), { password: "guess" }).href;
  await expect(query(url, "select")).rejects.toThrow("password authentication failed");
  expect(await askNats("$JS.API.INFO", "", "guess")).toContain("Authorization Violation");
});

test("PostgreSQL keeps its address and its commits through a crash and a kill", async () => {
  await query(servers.databaseUrl, "create table kept as select 1 as n");
  for (const end of [servers.crashPostgres, servers.kill]) {
    await query(servers.databaseUrl, "insert into kept values (1)");
    await end();
    await expect(query(servers.databaseUrl, "select")).rejects.toThrow();
    await Promise.all([servers.startPostgres(), servers.startNats()]);
  }
  expect(await query(servers.databaseUrl, "select from kept")).toHaveLength(3);
});

test("NATS keeps a stream through a stop, and loses it in a wipe", async () => {
  await askNats("$JS.API.STREAM.CREATE.kept", JSON.stringify({ name: "kept" }));
  await servers.stopNats();
  await servers.startNats();
  expect(await askNats("$JS.API.STREAM.NAMES")).toContain('["kept"]');
  await servers.wipeNats();
  expect(await askNats("$JS.API.STREAM.NAMES")).toContain('"total":0');
});

test("a dump carries a database into another", async () => {
  const [from, to] = [await servers.createDatabase(), await servers.createDatabase()];
  await query(from, "create schema s; create table s.names as select 'Zoë 星' as name");
  await servers.restore(await servers.dump(from), to);
  expect(await query(to, "select name from s.names")).toEqual([{ name: "Zoë 星" }]);
  await expect(servers.restore("select nonsense;", to)).rejects.toThrow("nonsense");
});
