import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Page } from "@orrery/testkit/browser";
import type { PlatformOptions } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll } from "vitest";
import { playerIdOn } from "./player.ts";
import { setStage } from "./stage.ts";

/** A stage with one more service, which pays whatever a test asks it to. */
export async function setStageWithPatron(options: PlatformOptions = {}) {
  const folder = scratchFolder();
  afterAll(() => folder.remove());
  const file = join(folder.path, "rewards");
  writeFileSync(file, "");
  const stage = await setStage({
    ...options,
    extraServices: [
      ...(options.extraServices ?? []),
      { name: "patron", entry: new URL("../../fixtures/patron.ts", import.meta.url) },
    ],
    env: { ...options.env, PATRON_REWARDS: file },
  });

  async function reward(page: Page, rewards: readonly object[]): Promise<void> {
    const common = { playerId: await playerIdOn(page), kind: RewardKind.EARN };
    appendFileSync(file, rewards.map((fields) => `${JSON.stringify({ ...common, ...fields })}\n`).join(""));
  }
  const gift = (coins: number, index: number) => ({ coins, reason: "patron.gift", cause: `gift:${index}` });
  return { ...stage, reward, pay: (page: Page, amounts: readonly number[]) => reward(page, amounts.map(gift)) };
}
