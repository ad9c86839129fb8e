import { execFile } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { asStarter, examplesIn, readPage, STARTER } from "../examples/page.ts";
import { untilRegistered } from "../lobby/party.ts";
import { button, link } from "./helpers/player.ts";
import { startProxy } from "./helpers/proxy.ts";
import { setStage } from "./helpers/stage.ts";

const examples = examplesIn(asStarter(readPage("front-end.md")));
const inLanguage = (wanted) => examples.find(({ language }) => language === wanted);

// Around the page's own React example are the things that a bundler inlines or loads late.
const FILES = {
  "room.ts": inLanguage("ts").code.replace("againstBots: true", "$&, settings: { turnSeconds: 3600 }"),
  "hand.tsx": inLanguage("tsx").code,
  "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>',
  "look.css": 'button { background: url("./dot.svg"); width: 77px }',
  "index.html": `<!doctype html><meta charset="utf-8"><script>document.title = "Inline"</script>
    <style>main { display: flex }</style><main></main><script type="module" src="/main.tsx"></script>`,
  "main.tsx": `import { createRoot } from "react-dom/client";
    Promise.all([import("./hand.tsx"), import("./look.css")]).then(([{ Hand }]) =>
      createRoot(document.querySelector("main")).render(<Hand />));`,
};
const scratch = scratchFolder();
afterAll(() => scratch.remove());
symlinkSync(join(CHECKOUT, "node_modules"), join(scratch.path, "node_modules"));
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(scratch.path, name), content);
await build({ root: scratch.path, base: "./", configFile: false, logLevel: "error" });

const proxy = await startProxy("/games");
const HOME = `${proxy.origin}/games/`;
const { platform, open } = await setStage({
  services: ["identity", "wallet", "lobby"],
  extraServices: [STARTER],
  env: { ORRERY_PUBLIC_URL: HOME, ORRERY_FRONT_END: join(scratch.path, "dist") },
});
[proxy.gateway] = platform.gatewayUrls;
await untilRegistered(platform);

test("the page's script plays a whole match", async () => {
  const { code, output } = inLanguage("js");
  const args = ["--input-type=module", "--eval", code.replace("http://localhost:8080", HOME)];
  const running = promisify(execFile)(process.execPath, args, { cwd: CHECKOUT });
  onTestFinished(() => void running.child.kill());
  expect((await running).stdout).toMatch(output);
});

test("its React example plays under a prefix, through a reload and an outage, beside Orrery's own screens", async () => {
  const page = await open({ path: `${HOME}any/screen` });
  const hand = () => page.getByRole("button").allInnerTexts();
  await button(page, "3").click();
  await expect.poll(hand).not.toContain("3");
  expect([await page.title(), await button(page, "1").evaluate(({ offsetWidth }) => offsetWidth)]).toEqual([
    "Inline",
    77,
  ]);

  // As Safari does after a week away.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.locator("button:enabled").first().waitFor();
  expect(await hand()).toEqual(["1", "2", "4", "5"]);
  await platform.stopService("gateway");
  await button(page, "5").click();
  await platform.startService("gateway");
  await expect.poll(hand).toEqual(["1", "2", "4"]);

  await page.goto(`${HOME}orrery/account`);
  expect(await link(page, /Ada/).first().getAttribute("href")).toBe(`${HOME}orrery/profile`);
  expect(proxy.strays).toEqual([]);
});
