import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { launchBrowser } from "@orrery/testkit/browser";
import { runOrrery, spawnOrrery } from "@orrery/testkit/platform";
import { afterAll, beforeAll, expect, test } from "vitest";

const RULES = "services/dice/src/rules/game.ts";
const BOARD = "services/dice/client/board.tsx";
const CONTRACT = "proto/orrery/dice/v1/game.proto";
const SEED = "seeds/dice/prizes.json";

const project = realpathSync(mkdtempSync(join(tmpdir(), "orrery workbench ")));
const env = { ORRERY_PROJECT: project };
let dev;
let browser;
let page;

const read = (file) => readFileSync(join(project, file), "utf8");
function write(file, text) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), text);
}
/** Gives the function that undoes it. */
function edit(file, old, replacement) {
  const before = read(file);
  expect(before).toContain(old);
  write(file, before.replace(old, replacement));
  return () => write(file, before);
}
const lineOf = (file, text) => read(file).split(text)[0].split("\n").length;
const seat = (number) => page.frameLocator(`iframe[title="Seat ${number}"]`);
const controls = (number) => page.getByRole("region", { name: `Seat ${number}` });
const play = (number, card) =>
  seat(number)
    .getByRole("button", { name: `Play the ${card}` })
    .click();
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const atStep = (text) => page.getByText(text, { exact: true }).waitFor();

beforeAll(async () => {
  write("package.json", '{ "type": "module" }');
  write("orrery.config.ts", 'export default { name: "Dice" };');
  expect(await runOrrery(["new", "game", "dice"], env)).toMatchObject({ code: 0 });
  // A contract that is broken at the start is waited for.
  const mend = edit(CONTRACT, "uint32 card = 1;", "uint33 card = 1;");
  dev = spawnOrrery(["dev", "--port", "0", "--json"], env);
  expect(String(await once(dev.stderr, "data"))).toContain(`${CONTRACT}:${lineOf(CONTRACT, "uint33")}`);
  dev.stderr.resume();
  mend();
  const { url } = JSON.parse((await dev.stdout[Symbol.asyncIterator]().next()).value);
  browser = await launchBrowser();
  page = await (await browser.desktop()).newPage();
  await page.goto(url);

  // The game gains its content while the workbench runs.
  write(SEED, '{\n  "prizes": [\n    7, 7, 7,\n    7, 7\n  ]\n}');
  write(
    "services/dice/src/seeds/content.ts",
    `import { readSeed } from "@orrery/process";
    import { z } from "zod";
    const file = new URL("../../../../${SEED}", import.meta.url);
    export const content = readSeed(file, z.object({ prizes: z.array(z.int()) }));`,
  );
  edit(RULES, "(seats, { random })", "(seats, { content })");
  edit(RULES, "random.shuffled(CARDS)", "content.prizes");
  await seat(1).getByText("7 points").waitFor();
});

afterAll(async () => {
  await browser?.close();
  if (dev?.kill()) expect((await once(dev, "exit"))[0]).toBe(0);
  rmSync(project, { recursive: true, force: true });
});

test("a saved rule, seed, screen or contract shows in the match that is being played", async () => {
  await play(0, 3);
  await play(1, 2);
  await play(0, 5);
  await atStep("3 / 3");

  edit(RULES, "? prize : 0", "? prize * 100 : 0");
  await seat(1).getByText("700 points").waitFor();
  edit(SEED, "7, 7, 7", "8, 9, 7");
  await seat(1).getByText("800 points").waitFor();
  edit(BOARD, "{t.prize}", "At stake {view.motto}");
  await seat(1).getByText("At stake").waitFor();
  edit(RULES, "prize: prizes[0] ?? 0,", 'prize: prizes[0] ?? 0, motto: "all or nothing",');
  await page.getByRole("alert").filter({ hasText: "view.motto is not in the contract" }).waitFor();
  edit(CONTRACT, "uint32 prize = 1;", "uint32 prize = 1; string motto = 9;");
  await seat(1).getByText("At stake all or nothing").waitFor();
});

test.each([
  ["a syntax error", RULES, "coins: 20,", "coins: 20 20,", "Expected"],
  ["a throw in a rule", RULES, "const sealed =", 'if (card === 5) throw new Error("Five!"); const sealed =', "Five!"],
  ["a bad seed", SEED, "    7, 7\n", '    7, "seven"\n', "expected number"],
  ["a bad contract", CONTRACT, "uint32 card = 1;", "uint33 card = 1;", "uint33"],
  ["a screen that does not compile", BOARD, "= props;", "= props props;", "Expected"],
  ["a screen that throws", BOARD, "= props;", "= props; view.no.such;", "such"],
])("%s shows its file and line, and the next save recovers with every move", async (_, file, old, broken, words) => {
  const place = `${file}:${lineOf(file, old)}`;
  const undo = edit(file, old, broken);
  await page.getByRole("alert").getByRole("heading", { name: place, exact: true }).waitFor();
  expect(await page.getByRole("alert").innerText()).toContain(words);
  undo();
  await page.getByRole("alert").waitFor({ state: "detached" });
  await atStep("3 / 3");
  await seat(1).getByText("800 points").waitFor();
});

test("after a step back a seat moves again, and a move made while cut off counts once it is back", async () => {
  await press("Step back");
  await atStep("2 / 3");
  await seat(0).getByRole("heading", { name: "Your move" }).waitFor();
  await controls(0).getByRole("button", { name: "Cut off" }).click();
  await seat(0).getByText("Offline").waitFor();
  await play(0, 4);
  await play(1, 1);
  await page.getByRole("button", { name: "3 Seat 1 plays { card: 1 }" }).waitFor();
  await controls(0).getByRole("button", { name: "Cut off" }).click();
  await page.getByRole("button", { name: "4 Seat 0 plays { card: 4 }" }).waitFor();
});

test("bots finish the match, which has a replay, and is saved as a test that follows the rules", async () => {
  await press("Time out now");
  for (const number of [0, 1]) await controls(number).getByRole("button", { name: "Bot" }).click();
  await seat(0).getByRole("link", { name: "replay" }).click();
  await seat(0).getByRole("slider").waitFor();

  await press("Save as a test");
  await page.getByLabel("What does it show?").fill("Prizes are multiplied");
  await press("Save");
  await page.getByText("Saved services/dice/src/rules/prizes-are-multiplied.test.ts").waitFor();
  expect(await runOrrery(["test", "prizes-are"], env)).toMatchObject({ code: 0 });
  edit(RULES, "prize * 100", "prize");
  expect((await runOrrery(["test", "prizes-are"], env)).stderr).toContain("to match object");
});
