import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "@orrery/testkit/browser";
import { expect, onTestFinished } from "vitest";
import { inspect } from "../browser/helpers/inspect.ts";
import { button, link, playAsGuest, sees } from "../browser/helpers/player.ts";
import { applyEdit, readTutorial, replaceFiles } from "./page.ts";

const { commands, files, edits, outputs } = readTutorial();

/** Does all that the tutorial says after `orrery create bluff`, as that user. */
export async function followTutorial(user, project: string): Promise<void> {
  const left = commands.slice(commands.indexOf("cd bluff") + 1);
  const next = (command: string): string[] => {
    expect(left.shift()).toBe(command);
    return command.split(" ");
  };
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());

  const workbench = await user.serve(project, [...next("npm run dev"), "--", "--port", "0"]);
  const bench = await (await browser.desktop()).newPage();
  await bench.goto(workbench.url);
  const seat = (number: number) => bench.frameLocator(`iframe[title="Seat ${number}"]`);
  await button(seat(0), "Play the 5").click();
  await button(seat(1), "Play the 2").click();
  await seat(1).getByText("Turn 2").waitFor();
  applyEdit(project, edits[0]);
  await seat(1).getByText("100 points").waitFor();
  replaceFiles(project, files);
  await seat(1)
    .getByText(/No bid yet/)
    .waitFor();
  await button(seat(0), "Bid 5").click();
  await seat(1).getByText("The bid: at least 5").waitFor();
  await bench.close();
  workbench.child.kill();
  await workbench.closed;

  expect(await user.type(project, next("npm test"))).toMatch(/Tests.*2 passed/);
  await user.type(project, next("npm run typecheck"));
  const check = next("npm run check");
  expect(await user.type(project, check)).toContain("bluff: passed");
  const undo = applyEdit(project, edits[1]);
  await expect(user.type(project, check)).rejects.toMatchObject({ stdout: expect.stringContaining(outputs[0]) });
  undo();

  const platform = await user.serve(project, next("npm start"));
  expect(left).toEqual([]);
  expect(existsSync(join(project, ".data/secrets.json"))).toBe(true);
  await playOnTwoPhones(browser, platform.url);
  platform.child.kill();
  await platform.closed;
  expect(readFileSync(join(project, "package.json"), "utf8").match(/orrery"/g)).toHaveLength(1);
}

async function playOnTwoPhones(browser, url: string): Promise<void> {
  const [ada, ben] = await Promise.all(
    ["Ada", "Ben"].map(async (name) => {
      const page = await (await browser.phone({ reducedMotion: "reduce", serviceWorkers: "block" })).newPage();
      await page.goto(url);
      return playAsGuest(page, name);
    }),
  );
  expect(await (await fetch(`${url}/manifest.webmanifest`)).json()).toMatchObject({ name: "Bluff" });
  expect(await ada.title()).toContain("Bluff");
  await expect.poll(() => ada.locator(".game-tile").count()).toBe(1);
  await inspect(ada, "project-home");

  await ada.goto(`${url}/bluff`);
  await button(ada, /^Play with friends/).click();
  await button(ada, "Change").waitFor();
  await ben.goto(ada.url());
  await button(ben, /ready/i).click();
  await button(ada, /^Start/).click();
  await button(ada, "Bid 1").click();
  await button(ben, "Bluff!").click();
  await expect.poll(() => ada.locator(".purse .number").innerText()).toBe("25");
  await link(ben, "Watch the replay").click();
  await sees(ben, "No bid yet");
}
