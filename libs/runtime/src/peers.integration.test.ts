import { Bus } from "@orrery/bus";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Peers } from "./peers.ts";

const servers = await startServers();
afterAll(() => servers.stop());
const log = { warn() {}, error() {}, info() {} };

function startPeer(service) {
  const bus = new Bus(servers.natsUrl, log);
  const peers = new Peers(service, bus, log);
  const stop = () => peers.loop.stop().then(() => bus.close());
  onTestFinished(stop);
  return { peers, stop };
}

test("a replica knows when it is alone, hears of another at once, and is not sure without NATS", async () => {
  const [first, stranger] = [startPeer("chess"), startPeer("go")];
  await expect.poll(() => [first.peers.isAlone, stranger.peers.isAlone]).toEqual([true, true]);

  const second = startPeer("chess");
  await expect.poll(() => first.peers.isAlone).toBe(false);
  await second.stop();
  await expect.poll(() => first.peers.loop.wake() ?? first.peers.isAlone).toBe(true);

  await servers.stopNats();
  await expect.poll(() => first.peers.isAlone).toBe(false);
});
