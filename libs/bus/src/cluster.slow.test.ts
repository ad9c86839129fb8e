import { startNatsCluster } from "@orrery/testkit/nats-cluster";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ensurePrograms } from "../../../deploy/local/install.js";
import { startReplica } from "../test/replica.ts";

ensurePrograms(["nats-server"]);
const servers = await startServers();
afterAll(() => servers.stop());
const PATIENTLY = { timeout: 90_000 };
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

async function startNats(options) {
  const { nodes, stop } = await startNatsCluster(options);
  onTestFinished(stop);
  return { nodes, databaseUrl: servers.databaseUrl, natsUrl: nodes[0].url };
}

test("on three nodes, new and existing streams outlive the loss of any one", { timeout: 300_000 }, async () => {
  const nats = await startNats({ size: 3 });
  const wallet = await startReplica(nats, "wallet", ["old.Won", "young.Won"]);
  const infoOf = (name) => wallet.bus.jetStream.streams.info(`orrery_events_${name}`);
  // As 0.1.0 made it.
  const single = { name: "orrery_events_old", subjects: ["events.old.>"] };
  await expect.poll(() => wallet.bus.jetStream.streams.add(single), PATIENTLY).toBeDefined();
  const { created } = await infoOf("old");
  const sources = [await startReplica(nats, "old"), await startReplica(nats, "young")];
  const isWhole = async (name) => (await infoOf(name)).cluster.replicas?.filter(({ current }) => current).length === 2;

  let emitted = 0;
  // The first is the only node that the URL names.
  for (const node of nats.nodes) {
    for (const name of ["old", "young"]) await expect.poll(() => isWhole(name), PATIENTLY).toBe(true);
    if (emitted === 0) expect((await infoOf("old")).created).toBe(created);
    await node.process.stop();
    for (const source of sources) await source.emit(...Array(20).fill("Won"));
    emitted += 20;
    await expect.poll(() => new Set(wallet.heard).size === emitted && wallet.heard.length, PATIENTLY).toBe(2 * emitted);
    await node.process.start();
  }
});

test("where max_bytes is required a stream grows, and a full account is named and loses nothing", async () => {
  const nats = await startNats({ size: 1, limits: "max_file: 24MB, max_bytes_required: true" });
  const [maps, reader] = [await startReplica(nats, "maps"), await startReplica(nats, "reader", ["maps.Drawn"])];
  const { streams } = maps.bus.jetStream;
  await streams.add({ name: "neighbour", max_bytes: 10 * 1024 * 1024 });
  const draw = (count) => maps.emitAt(Date.now(), Array(count).fill("Drawn"), new Uint8Array(256 * 1024));
  await draw(20);
  await expect.poll(() => reader.heard).toEqual(upTo(20));

  await draw(24);
  await expect.poll(() => maps.warnings.join()).toContain("Give the NATS account more storage");
  await streams.delete("neighbour");
  await expect.poll(() => reader.heard).toEqual(upTo(44));
});

test("of the servers in NATS_URL, one that answers is enough", async () => {
  const [gone, there] = [await startNats({ size: 1 }), await startNats({ size: 1 })];
  await gone.nodes[0].process.stop();
  const first = Object.assign(new URL(there.natsUrl), { port: new URL(gone.natsUrl).port });
  const replica = await startReplica({ ...there, natsUrl: `${first},${there.natsUrl}` }, "listed", ["listed.Said"]);
  await replica.emit("Said");
  await expect.poll(() => replica.heard).toEqual([1]);
});
