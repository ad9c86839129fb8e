import { once } from "node:events";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CHECKOUT, runAtExit } from "@orrery/local";
import { launchBrowser } from "@orrery/testkit/browser";
import { runOrrery, spawnOrrery } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { inspect } from "./helpers/inspect.ts";

const titles = globSync(join(CHECKOUT, "services/*/README.md")).map(
  (file) => /^# (.*)/.exec(readFileSync(file, "utf8"))[1],
);
const OUR_NAMES = new RegExp(["Orrery", ...titles].join("|"), "i");
const NAME = `Ben & <Jo's> "$&" Café`;
const scratch = scratchFolder();
const project = join(scratch.path, "project");
const env = { ORRERY_PROJECT: project, ORRERY_DATA: join(scratch.path, "data"), PORT: "0" };
const configure = (config) =>
  writeFileSync(join(project, "orrery.config.ts"), `export default ${JSON.stringify(config)};`);
const orrery = async (...args) => expect(await runOrrery(args, env)).toMatchObject({ code: 0 });

mkdirSync(project);
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
configure({
  name: NAME,
  description: "Haggle <b>until</b> dawn",
  colours: { accent: "#ffd400", background: "#fffaf0" },
});
await orrery("new", "game", "haggle");

const platform = spawnOrrery(["up"], env);
platform.once("exit", runAtExit('kill "$1"', String(platform.pid)));
platform.stderr.pipe(process.stderr);
const closed = once(platform, "close");
const ready = String(await Promise.race([once(createInterface(platform.stdout), "line"), closed]));
const url = ready.split(" ").at(-1);
const devices = await launchBrowser();
afterAll(async () => {
  await devices.close();
  platform.kill();
  await closed;
  await scratch.remove();
});

async function open(kind, options) {
  const page = await (await devices[kind](options)).newPage();
  await page.goto(url);
  return page;
}

async function enter(page) {
  await page.getByRole("textbox").fill("Ada");
  await page.keyboard.press("Enter");
  await page.locator(".home").waitFor();
}

test("the name is text, in the terminal, on the page and in an app that can be installed", async () => {
  expect(ready).toBe(`${NAME} is ready at ${url}`);
  const page = await open("desktop", { locale: "fr-FR" });
  await page.getByText("Haggle <b>until</b> dawn").waitFor();
  await inspect(page, "brand-welcome");
  expect(await page.title()).toBe(NAME);
  expect(await page.getByLabel("Your name").count()).toBe(1);
  expect(await page.getByRole("radio").count()).toBe(0);

  const devTools = await page.context().newCDPSession(page);
  const { data, errors } = await devTools.send("Page.getAppManifest");
  expect([JSON.parse(data), errors]).toMatchObject([{ name: NAME, background_color: "#fffaf0" }, []]);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await enter(page);
  await inspect(page, "brand-home");
  await page.goto(`${url}/account`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download my data").click()]);
  expect(download.suggestedFilename()).toBe("ben-jo-s-café-data.json");
});

test("on a light background every screen can be read, and none names Orrery or a game that is absent", async () => {
  // Otherwise a view that arrives during the inspection fades in, and its contrast is measured half way.
  const page = await open("phone", { reducedMotion: "reduce" });
  const look = async (name) => {
    await inspect(page, `brand-${name}`);
    expect(`${await page.title()} ${await page.locator("body").ariaSnapshot()}`).not.toMatch(OUR_NAMES);
  };
  await page.getByRole("textbox").waitFor();
  await look("welcome");
  await enter(page);
  await look("home");
  for (const path of ["shop", "wallet/earnings", "profile/achievements", "profile/leaderboards", "account", "haggle"]) {
    await page.goto(`${url}/${path}`);
    await page.locator(".screen").waitFor();
    await look(path.replace("/", "-"));
  }
  await page.getByText("Play now against bots").click();
  await page.getByRole("button", { name: "Play the 3" }).click();
  await look("match");
});

test("a project with no game says so, in the first of its languages", async () => {
  for (const folder of ["services/haggle", "proto"]) rmSync(join(project, folder), { recursive: true });
  configure({ name: "夜市", languages: ["fr", "en"], colours: { accent: "#c0392b", background: "#10241c" } });
  await orrery("build");
  const page = await open("phone", { locale: "de-DE" });
  await page.getByRole("radio", { name: "Français", checked: true }).waitFor();
  await inspect(page, "brand-empty-welcome");
  await enter(page);
  await page.getByText("Il n’y a pas encore de jeu ici.").waitFor();
  await inspect(page, "brand-empty-home");
});

test("a build that cannot work says why, and no more", async () => {
  configure({ name: "Tide", icon: "absent.svg" });
  const { code, stderr } = await runOrrery(["build"], env);
  expect([code, stderr]).toEqual([1, expect.stringContaining("absent.svg does not exist")]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
