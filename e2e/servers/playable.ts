import { expect } from "vitest";
import { balanceOf, expectVerified, knock, openTable, prize } from "../faults/table.ts";

/** Signs in, moves, earns a coin over the bus and compares the read models. */
export async function expectPlayable(platform) {
  const table = await openTable(platform, 3);
  await Promise.all(Array.from({ length: 30 }, (_, move) => table.play(move % 3, knock)));
  await table.play(0, prize(5, "gift"));
  await expect.poll(balanceOf(table.players[0])).toBe(5);
  expect((await table.read(1)).knocks).toBe(30);
  await expectVerified(platform);
  return table;
}
