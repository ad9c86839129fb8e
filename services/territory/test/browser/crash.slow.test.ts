import {
  addPassword,
  balanceOn,
  button,
  forgetKept,
  link,
  playAsGuest,
  sees,
  signIn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import type { Page } from "@orrery/testkit/browser";
import pg from "pg";
import { expect, test } from "vitest";
import { finishQuiz, importWorld, openCellsOn, pickFirstCell, startQuiz } from "./worlds.ts";

const SERVICES = ["identity", "wallet", "territory"];
const { platform, open } = await setStage({ services: SERVICES, replicas: { gateway: 2 } });

async function ledgerOn(page: Page): Promise<string[]> {
  await page.locator(".ledger-line").first().waitFor();
  return page.locator(".ledger-line").allTextContents();
}

/** Gives the schema of each table that it dropped. */
async function dropReadModels(): Promise<string[]> {
  const database = new pg.Client(platform.servers.databaseUrl);
  await database.connect();
  try {
    const { rows } = await database.query(
      "select schemaname, format('%I.%I', schemaname, tablename) as name from pg_tables where tablename ~ '^read_'",
    );
    await database.query(`drop table ${rows.map(({ name }) => name).join(", ")}`);
    return rows.map(({ schemaname }) => schemaname);
  } finally {
    await database.end();
  }
}

test("a quiz on an imported map pays coins that survive a crash and a rebuild", { timeout: 400_000 }, async () => {
  const phone = await playAsGuest(await open(), "Ada");

  // An organiser imports a world into the running system.
  await importWorld(platform, "Gull Harbour");

  // The guest passes a quiz, watched by a second device on the other gateway.
  await addPassword(phone, "ada");
  const laptop = await signIn(await open({ kind: "desktop", gateway: 1, path: "/wallet" }), "ada");
  await sees(laptop, "No coins yet");
  await link(phone, "Orrery home").click();
  await link(phone, "Play · Territory").click();
  await link(phone, /Gull Harbour/).click();
  await sees(phone, "Start the quiz");
  await button(phone, "Close").click();
  expect(await openCellsOn(phone)).toEqual([expect.stringContaining("Available")]);
  await pickFirstCell(phone);
  await startQuiz(phone, "normal");
  const coins = await finishQuiz(phone);
  expect(coins).toBeGreaterThan(0);
  await expect.poll(() => balanceOn(laptop)).toBe(coins);
  await expect.poll(() => ledgerOn(laptop)).toHaveLength(3);
  const ledger = await ledgerOn(laptop);
  expect(ledger.at(-1)).toContain("Territory quiz");
  await button(phone, "Continue").click();
  const cells = await openCellsOn(phone);
  expect(cells.filter((cell) => cell.includes("Mastered"))).toHaveLength(1);
  expect(cells.filter((cell) => cell.includes("Available"))).toHaveLength(6);

  async function expectNothingChanged() {
    await Promise.all([phone, laptop].map(forgetKept));
    await Promise.all([phone.reload(), visit(laptop, "/wallet")]);
    expect(await openCellsOn(phone)).toEqual(cells);
    expect(await ledgerOn(laptop)).toEqual(ledger);
    expect([await balanceOn(phone), await balanceOn(laptop)]).toEqual([coins, coins]);
  }

  // Every process is killed, and the bus loses its data.
  await platform.killEverything();
  await Promise.all([sees(phone, "Offline"), sees(laptop, "Offline")]);
  await platform.servers.wipeNats();
  await platform.restart();
  await phone.getByText("Offline").waitFor({ state: "detached" });
  await expectNothingChanged();

  // Every read model is dropped and rebuilt.
  expect(await dropReadModels()).toEqual(expect.arrayContaining(["wallet", "territory"]));
  expect((await platform.orrery("verify")).code).not.toBe(0);
  for (const service of SERVICES) expect(await platform.orrery("rebuild", service)).toMatchObject({ code: 0 });
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
  await expectNothingChanged();

  // Rewards reach the wallet in order, so by the time that a new one is paid, any repeat would have been too.
  await button(phone, "Next challenge").click();
  // It is longer than the first, so it has a question that has not paid yet.
  await startQuiz(phone, "hard");
  const more = await finishQuiz(phone);
  expect(more).toBeGreaterThan(0);
  await expect.poll(() => balanceOn(laptop)).toBe(coins + more);
  await expect.poll(async () => (await ledgerOn(laptop)).slice(1)).toEqual(ledger);
});
