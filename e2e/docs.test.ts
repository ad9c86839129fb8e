import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const PAGES = globSync(["*.md", "docs/**/*.md", "services/*/README.md"], { cwd: ROOT });

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const prose = (page) => read(page).replaceAll(/^ *```.*?^ *```/gms, "");
const matches = (page, pattern) => [...prose(page).matchAll(pattern)].map(([, found]) => found);

/** As GitHub names them. */
function anchorsOf(page) {
  const headings = matches(page, /^#+ (.+)$/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

/** Less those that only a project has, and those of a game that the page has its reader make. */
function pathsIn(page) {
  const games = [...read(page).matchAll(/\b(?:new game|orrery create) (\w+)/g)].map(([, name]) => name);
  const notHere = ["node_modules", ...games];
  const paths = matches(page, /`((?:deploy|docs|e2e|libs|proto|seeds|services)\/[\w./-]*)`/g);
  return paths.filter((path) => !path.split(/[/.]/).some((part) => notHere.includes(part)));
}

test("every relative link leads to a file, and to a heading if it names one", () => {
  const links = PAGES.flatMap((page) => matches(page, /\]\((?!\w+:)([^) ]+)\)/g).map((link) => [page, link]));
  expect(links).toContainEqual(["README.md", "docs/architecture.md"]);
  expect(links.filter(([page, link]) => !leadsSomewhere(page, link))).toEqual([]);
});

test("every path of the checkout that a page names exists", () => {
  const paths = PAGES.flatMap((page) => pathsIn(page).map((path) => [page, path]));
  expect(paths).toContainEqual(["CONTRIBUTING.md", "libs/rules"]);
  expect(paths.filter(([, path]) => !existsSync(join(ROOT, path)))).toEqual([]);
});
