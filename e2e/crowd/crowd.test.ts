import { query } from "@orrery/local";
import { startPlatform } from "@orrery/testkit/platform";
import { afterAll, expect, test } from "vitest";
import { ledgerProblems, lostCommands } from "./audit.ts";
import { startCrowd, verifiedEvents } from "./crowd.ts";

const platform = await startPlatform();
afterAll(() => platform.stop());
const orrery = async (...args) => (await platform.orrery(...args)).stdout;

test("bots finish a match of every game, and their audit catches a lost move and a double payment", async () => {
  using crowd = startCrowd({ urls: platform.gatewayUrls });
  const { lost, violations, matches } = await crowd.finish(() => verifiedEvents(orrery));
  expect({ lost, violations }).toEqual({ lost: [], violations: [] });
  expect(matches).toEqual({ battle: 1, deduction: 1, runes: 1, territory: 1 });

  const [fighter] = crowd.bots;
  fighter.confirmed.splice(2);
  const { commandId } = fighter.confirmed[1];
  await query(platform.servers.databaseUrl, "delete from battle.receipts where command_id = $1", [commandId]);
  expect(await lostCommands(fighter)).toEqual([expect.stringContaining(commandId)]);
  fighter.promised--;
  expect(await ledgerProblems(fighter)).toContainEqual(expect.stringContaining("coins earned"));
});
