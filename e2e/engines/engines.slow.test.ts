import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { PHONE } from "@orrery/testkit/browser";
import { ENGINE_PROGRAMS, ENGINES, launchEngine } from "@orrery/testkit/engines";
import { startPlatform } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ensurePrograms } from "../../deploy/local/install.js";
import { fromEachGame } from "../harness/games.ts";
import { recordFaults, takeFaults } from "./in-page.ts";
import { Phone, type PlayThrough } from "./phone.ts";

ensurePrograms(ENGINE_PROGRAMS);
const games = await fromEachGame<PlayThrough>("playthrough.ts", "playThrough");

/** WebKit's driver reports no errors and can run nothing ahead of a page, so a copy of the client records its own. */
function copyClientWithRecorder(folder: string): void {
  cpSync(join(CHECKOUT, "services/web/dist"), folder, { recursive: true });
  writeFileSync(join(folder, "faults.js"), `(${recordFaults})()`);
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<script", '<script src="/faults.js"></script>$&'));
}

const client = scratchFolder();
copyClientWithRecorder(client.path);
const platform = await startPlatform({
  services: ["identity", "wallet", "lobby", ...Object.keys(games)],
  web: true,
  env: { ORRERY_WEB_ROOT: client.path },
});
afterAll(async () => {
  await platform.stop();
  await client.remove();
});

describe.each(ENGINES)("in %s", { timeout: 400_000 }, (engine) => {
  let phone: Phone;

  beforeAll(async () => {
    const window = await launchEngine(engine);
    phone = new Phone(engine, window, platform.gatewayUrls[0]);
    return () => window[Symbol.asyncDispose]();
  });

  beforeAll(async () => {
    await phone.visit("/");
    expect(await phone.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(PHONE.viewport);
    await phone.inspect("welcome", ".welcome");
    await phone.tap("input[name=name]");
    await phone.keyboard.type("Ada");
    await phone.tap("[type=submit]");
    await phone.inspect("home", ".home-greeting");
  });

  afterEach(async ({ task }) => {
    if (task.result.state === "fail") await phone.photograph(`failed-${task.name.replaceAll(/\W+/g, "-")}`);
    expect(await phone.evaluate(takeFaults)).toEqual([]);
  });

  test.for(Object.keys(games))("%s is played, and a reload keeps the seat", async (game, { annotate }) => {
    const open = async () => {
      await phone.visit("/");
      await phone.tap(`main a[href='/${game}']`);
    };
    await open().catch(async (error) => {
      // On an overloaded machine WebKitGTK has shown no home screen for a minute. The cause is not known.
      if (engine !== "webkit") throw error;
      await annotate(`${error.message} The page said: ${await phone.evaluate(() => document.body.textContent)}`);
      await open();
    });
    await games[game](phone);
  });

  test("the platform's screens fit", async () => {
    for (const screen of ["shop", "wallet", "profile", "account"]) {
      await phone.visit(`/${screen}`);
      await phone.inspect(screen, "main .panel");
    }
  });

  test("the cookie restores a guest whose storage was erased, and the service worker serves the client", async () => {
    await phone.evaluate(async () => void (await navigator.serviceWorker.ready));
    await phone.evaluate(() => localStorage.clear());
    await phone.visit("/");
    await phone.sees(".home-greeting", /Ada/);
    expect(await phone.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });

  test("an error in the page would be noticed", async () => {
    await phone.evaluate(() => reportError(new Error("on purpose")));
    expect(await phone.evaluate(takeFaults)).toEqual([expect.stringContaining("Threw")]);
  });
});
