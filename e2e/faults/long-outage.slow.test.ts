import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { balanceOf, causesOf, expectVerified, openTable, prize, startBallotPlatform } from "./table.ts";

const platform = await startBallotPlatform();
afterAll(() => platform.stop());

// Longer than the two minutes for which NATS knows a repeated message.
test("play goes on through minutes without NATS, and then each reward arrives once", { timeout: 300_000 }, async () => {
  const { players, play } = await openTable(platform, 2);
  const causes = Array.from({ length: 20 }, (_, at) => `prize-${at}`);
  await platform.servers.stopNats();
  for (const cause of causes) {
    await play(0, prize(1, cause));
    await sleep(6500);
  }
  expect(await balanceOf(players[0])()).toBe(0);

  await platform.servers.startNats();
  await expect.poll(() => causesOf(players[0].client)).toEqual(causes.toReversed());
  expect(await balanceOf(players[0])()).toBe(causes.length);
  await expectVerified(platform);
});
