import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readPackages } from "./contracts.ts";
import { prose, table } from "./markdown.ts";
import { COMMAND, pagesOf } from "./pages.ts";

const packages = readPackages();
const pages = pagesOf(packages);
const read = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");

test("docs/reference says what proto/ says", () => {
  const kept = readdirSync(join(ROOT, "docs/reference")).filter((name) => name.endsWith(".md"));
  const stale = [...new Set([...kept, ...pages.keys()])].filter(
    (name) => !kept.includes(name) || read(`docs/reference/${name}`) !== pages.get(name),
  );
  expect(stale, `The API reference is out of date. Run: ${COMMAND}`).toEqual([]);
});

test("it shows who may call a method and whether it is live, and no internal one", () => {
  expect(pages.get("wallet.md")).toContain(
    "| `GetBalance` | Player | Live | Empty | [Response](#getbalanceresponse) |",
  );
  expect(pages.get("identity.md")).toContain("| `CreateGuest` | Anyone |  |");
  expect(pages.get("console.md")).toContain("| `SetBan` | Role: operator |  |");
  expect(pages.get("platform.md")).toContain("| `commandId` | 4 | string | The same on every retry of a command. |");
  expect([...pages.values()].join()).not.toMatch(/SpendCoins|CheckSessions|orrery\.ballot/);
});

test("every link to a message leads to its heading", () => {
  for (const [name, text] of pages) {
    for (const [, file, anchor] of text.matchAll(/\]\((\w+\.md)?#(\w+)\)/g)) {
      const headings = pages.get(file ?? name)!.matchAll(/^#+ (.+)/gm);
      const matching = [...headings].filter(([, title]) => title.toLowerCase().replaceAll(".", "") === anchor);
      expect(matching.length, `${name}: #${anchor}`).toBe(1);
    }
  }
});

test("every event that a service publishes is listed", () => {
  const sources = globSync(["services/*/src/main.ts", "libs/*/src/**/*.ts"], { cwd: ROOT })
    .filter((path) => !/\.(test|fixtures)\.ts$/.test(path))
    .map(read);
  const lists = sources.join().match(/public\w*Events(: | = )\[[^\]]*\]/g)!;
  const published = lists.join().match(/(?<=")\w+(?=")/g);
  const listed = packages.flatMap(({ events }) => events.map(({ name }) => name));
  expect(published).toContain("RewardEarned");
  const missing = published.filter((name) => !listed.includes(name));
  expect(missing, 'Begin the comment of a public event with "Public".').toEqual([]);
});

test("a comment stays text", () => {
  expect(table(["Notes"], [["a | <b>\n`<id>` * 2"]])).toBe("| Notes |\n|---|\n| a \\| \\<b> `<id>` \\* 2 |");
  expect(prose("Two columns:\n\nR  red\nG  green")).toEqual(["Two columns:", "```\nR  red\nG  green\n```"]);
});
