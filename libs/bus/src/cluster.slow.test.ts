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

test("on three nodes, new and existing streams outlive the loss of a node", { timeout: 300_000 }, async () => {
  const nats = await startNats({ size: 3 });
  const wallet = await startReplica(nats, "wallet", ["old.Won", "young.Won", "stranded.Won"]);
  const infoOf = (name) => wallet.bus.jetStream.streams.info(`orrery_events_${name}`);
  const leaderOf = async (name) => {
    const { leader } = (await infoOf(name)).cluster;
    return nats.nodes.find((node) => node.name === leader);
  };
  const isWhole = async (name) => (await infoOf(name)).cluster.replicas?.filter(({ current }) => current).length === 2;
  for (const name of ["old", "stranded"]) {
    // As 0.1.0 made them.
    const single = { name: `orrery_events_${name}`, subjects: [`events.${name}.>`] };
    await expect.poll(() => wallet.bus.jetStream.streams.add(single), PATIENTLY).toBeDefined();
  }
  const [{ created }, doomed] = [await infoOf("old"), await leaderOf("stranded")];
  // These know of no node but the one that will be lost.
  const sources = await Promise.all(
    ["old", "young"].map((name) => startReplica({ ...nats, natsUrl: doomed.url }, name)),
  );
  for (const name of ["old", "young"]) await expect.poll(() => isWhole(name), PATIENTLY).toBe(true);
  expect((await infoOf("old")).created).toBe(created);

  await doomed.process.stop();
  // Its relay comes too late to have it copied.
  sources.push(await startReplica({ ...nats, natsUrl: nats.nodes.map(({ url }) => url).join() }, "stranded"));
  for (const source of sources) await source.emit(...Array(20).fill("Won"));
  await expect.poll(() => wallet.heard.length, PATIENTLY).toBe(60);

  await doomed.process.start();
  for (const name of ["old", "young", "stranded"]) await expect.poll(() => isWhole(name), PATIENTLY).toBe(true);
  await (await leaderOf("old")).process.stop();
  for (const source of sources) await source.emit("Won");
  await expect
    .poll(() => wallet.heard.toSorted((a, b) => a - b), PATIENTLY)
    .toEqual(upTo(21).flatMap((each) => [each, each, each]));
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
