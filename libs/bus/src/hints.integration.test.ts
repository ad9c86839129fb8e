import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startReplica } from "../test/replica.ts";
import { emptyBus } from "./index.ts";
import { RELAYED_SUBJECT } from "./messages.ts";

const servers = await startServers();
afterAll(() => servers.stop());
beforeEach(() => emptyBus(servers.natsUrl));

async function startService(service, wantedType) {
  const replica = await startReplica(servers, service, [wantedType]);
  // A round trip, after which the server has the subscription.
  await replica.bus.jetStream.getAccountInfo();
  return {
    ...replica,
    woken: vi.spyOn(replica.consumer.loop, "wake"),
    relayWoken: vi.spyOn(replica.relay.loop, "wake"),
  };
}

test("a consumer is woken only by events that it reacts to, and still passes the others", async () => {
  const [game, wallet] = [await startService("game", "none"), await startService("wallet", "game.Won")];
  await game.emit("Started");
  await expect.poll(() => wallet.cursorOn("game")).toBe(1);
  await game.emit("Started", "Won");
  await expect.poll(() => wallet.heard).toEqual([3]);
  await expect.poll(() => game.cursorOn("game")).toBe(3);
  await expect.poll(() => wallet.woken.mock.calls).toHaveLength(1);
  expect(game.woken).not.toHaveBeenCalled();
});

test("a service's own events wake it, and so does the hint of an earlier release", async () => {
  const [hunt, old] = [await startService("hunt", "hunt.Finished"), await startService("old", "none")];
  await hunt.emit("Finished");
  await expect.poll(() => hunt.woken.mock.calls).toHaveLength(1);
  old.bus.hint(RELAYED_SUBJECT);
  await expect.poll(() => hunt.woken.mock.calls).toHaveLength(2);
});

test("fifty events wake even a consumer that ignores them", async () => {
  const chatty = await startService("chatty", "none");
  await chatty.emit(...Array(50).fill("Said"));
  await expect.poll(() => chatty.woken.mock.calls).toHaveLength(1);
});

test("a backlog arrives in order, and each loop goes on by itself after a full page only", async () => {
  const quiz = await startService("quiz", "none");
  await quiz.emit(...Array(600).fill("Passed"));
  await expect.poll(() => quiz.cursorOn("quiz")).toBe(600);
  // Once by `emit`, and once after each of two full pages.
  expect(quiz.relayWoken).toHaveBeenCalledTimes(3);

  const latecomer = await startService("latecomer", "quiz.Passed");
  await expect.poll(() => latecomer.cursorOn("quiz")).toBe(600);
  expect(latecomer.heard).toEqual(Array.from({ length: 600 }, (_, at) => at + 1));
  expect(latecomer.woken).toHaveBeenCalledTimes(2);
});
