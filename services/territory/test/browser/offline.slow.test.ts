import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import {
  balanceOn,
  button,
  link,
  numberIn,
  openAccount,
  playAsGuest,
  sees,
  tokenOn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { loseAnswerTo, switchSignal } from "@orrery/e2e/browser/helpers/signal.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { connect } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import {
  answer,
  answerAll,
  carryOn,
  finishQuiz,
  importWorld,
  openCellsOn,
  pickFirstCell,
  startQuiz,
} from "./worlds.ts";

const { platform, open } = await setStage({ services: ["identity", "wallet", "territory"] });
const worldId = await importWorld(platform, "Gull Harbour");

test("a phone on plain HTTP plays, and is told what HTTPS would add", async () => {
  const page = await open({ onHomeNetwork: true, serviceWorkers: "allow", path: `/territory/${worldId}` });
  const powers = await page.evaluate(() => [isSecureContext, "randomUUID" in crypto, "serviceWorker" in navigator]);
  expect(powers).toEqual([false, false, false]);
  await playAsGuest(page, "Ada");
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  const coins = await finishQuiz(page);
  await expect.poll(() => balanceOn(page)).toBe(coins);
  await openAccount(page);
  await sees(page, "HTTPS would add");
});

async function install(page) {
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
  );
  expect(manifest).toMatchObject({ name: "Orrery", display: "standalone", start_url: "./" });
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(`/${url}`)).blob());
      return { width, height };
    }, src);
    expect(`${width}x${height}`).toBe(sizes);
  }
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("the installed app plays offline, and each result is paid once, even if its answer is lost", async () => {
  const page = await playAsGuest(await open({ serviceWorkers: "allow", path: `/territory/${worldId}` }), "Ada");
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  const before = await finishQuiz(page);
  await expect.poll(() => balanceOn(page)).toBe(before);
  await button(page, "Continue").click();
  await button(page, "Offline play").click();
  await sees(page, "cells on this device");
  await install(page);
  await sees(page, "Without a signal you can still play them");
  await button(page, "Close").click();
  const signal = await loseAnswerTo(page, "SubmitOfflineResult");
  let promised: number;

  await platform.stopService("gateway");
  try {
    await link(page, "How to play").click();
    await sees(page, "Explore the map");
    await sees(page, "Offline");
    await visit(page, `/territory/${worldId}/inventory`);
    await sees(page, "First cell of a world");
    expect(await balanceOn(page)).toBe(before);
    await link(page, "Back").click();
    await button(page, "Next challenge").click();
    await sees(page, "You are playing offline");
    await page.getByRole("radio", { name: "Normal" }).check();
    promised = await numberIn(page.locator(".territory-terms strong").last());
    await startQuiz(page, "normal");
    await answer(page, "right");
    await page.reload();
    await sees(page, "Answer saved.");
    await carryOn(page);
    await answerAll(page);
    await sees(page, "Your result is safe on this device");
    await inspect(page, "result-offline");
    await button(page, "Continue").click();
    await sees(page, "1 result on this device");
    const cells = await openCellsOn(page);
    expect(cells.filter((cell) => cell.includes("Completed"))).toHaveLength(2);
    expect(cells.filter((cell) => cell.includes("Available")).length).toBeGreaterThan(5);
  } finally {
    await platform.startService("gateway");
  }

  const client = connect(platform.gatewayUrls[0], await tokenOn(page));
  const earned = async () =>
    (await client.call(Wallet, "listEntries", {})).entries.filter(({ reason }) => reason === "territory.quiz");
  await expect.poll(earned).toHaveLength(2);
  await sees(page, "1 result on this device");
  signal.mend();
  await visit(page, "/");
  await sees(page, "1 offline result counted.");
  expect(signal.sends()).toBeGreaterThan(1);

  const [{ coins }] = await earned();
  expect(coins).toBe(promised);
  // Rewards reach the wallet in order, so by the time that a new one is paid, any repeat would have been too.
  await visit(page, `/territory/${worldId}`);
  await button(page, "List the open cells").click();
  await button(page, /Quiz · Available/)
    .first()
    .click();
  await startQuiz(page, "hard");
  const after = await finishQuiz(page);
  const masteredOffline = 200;
  await expect.poll(() => balanceOn(page)).toBe(before + coins + masteredOffline + after);
  expect(await earned()).toHaveLength(3);
});

test("a device with no room says that its offline result lasts only as long as the page, and still sends it", async () => {
  const page = await open();
  const signal = await switchSignal(page);
  await visit(page, `/territory/${worldId}`);
  await playAsGuest(page, "Ada");
  await button(page, "Offline play").click();
  await sees(page, "cells on this device");
  await button(page, "Close").click();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[size] = " ".repeat(size);
      } catch {}
    }
  });
  await signal.cut();
  await pickFirstCell(page);
  await sees(page, "This device cannot store results");
  await startQuiz(page, "easy");
  await answerAll(page);
  await sees(page, "This device cannot store results");
  expect(await page.getByText("safe on this device").count()).toBe(0);
  await signal.mend();
  await sees(page, "1 offline result counted.");
});
