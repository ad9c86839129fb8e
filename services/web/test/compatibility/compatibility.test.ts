import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { CHECKOUT } from "@orrery/local/project";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../build/browsers.ts";
import { tooNewInScripts } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";

/** A browser that lacks one of these ignores it, and the screen works as well. */
const HARMLESS_STYLES = [
  /^:?-(webkit|moz)-/,
  /^(cursor|scrollbar-)/,
  /^(resize|text-wrap|font-variant-emoji|font-family: ui-monospace|align-content: safe)$/,
];
/** Vite adds the prefix that these need. */
const PREFIXED = /^(user-select|mask-image)$/;
/** Each file looks for the feature before it uses it, except the first, where only services reach that line. */
const GUARDED = [
  "text.ts Intl.Segmenter",
  "avatar.tsx Intl.Segmenter",
  "toasts.tsx .togglePopover()",
  "use-wake-lock.ts navigator.wakeLock",
  "invitation.tsx navigator.share",
  "ar-studio.tsx navigator.share",
  "ar-studio.tsx navigator.canShare",
];

const read = (file) => readFileSync(join(CHECKOUT, file), "utf8");
const find = (pattern) => globSync(pattern, { cwd: CHECKOUT, exclude: ["**/node_modules", "**/*.test.*"] });

test("the oldest browsers have what the style sheets use", () => {
  const files = find(["{libs,services,examples/*/services}/*/client/**/*.css", "examples/*/services/web/src/**/*.css"]);
  const uses = files.flatMap((file) => tooNewInStyles(read(file)).map((feature) => ({ file, feature })));
  expect(files.length).toBeGreaterThan(50);
  expect(uses.filter(({ feature }) => ![...HARMLESS_STYLES, PREFIXED].some((known) => known.test(feature)))).toEqual(
    [],
  );
});

test("the oldest browsers have what screens call, and the rules and libraries that they import", () => {
  const tsc = join(CHECKOUT, "node_modules/.bin/tsc");
  const imported = execFileSync(tsc, ["-p", "tsconfig.client.json", "--listFilesOnly"], {
    cwd: CHECKOUT,
    encoding: "utf8",
  })
    .trim()
    .split("\n")
    .map((file) => relative(CHECKOUT, file))
    .filter((file) => /^(libs|services)\/(?!.*node_modules).*\.tsx?$/.test(file));
  const examples = find("examples/*/services/{web/src,*/client,*/src/shared,*/src/rules}/**/*.{ts,tsx}");
  expect(imported).toContain("libs/sdk/src/orrery.ts");
  expect(examples.length).toBeGreaterThan(10);
  const uses = tooNewInScripts(Object.fromEntries([...imported, ...examples].map((file) => [file, read(file)])));
  const found = Object.entries(uses).flatMap(([file, names]) => names.map((name) => ({ file, name })));
  expect(found.filter(({ file, name }) => !GUARDED.includes(`${basename(file)} ${name}`))).toEqual([]);
});

test.each([
  ["Map.groupBy(cards, suitOf)", "Map.groupBy"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["AbortSignal.any([])", "AbortSignal.any"],
  ["URL.parse(text)", "URL.parse"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["seats.values().some(isBot)", "Iterator.some"],
  ["seen.isSubsetOf(all)", ".isSubsetOf()"],
  ["element.checkVisibility()", ".checkVisibility()"],
  ["requestIdleCallback(draw)", "requestIdleCallback"],
  ["new CloseWatcher()", "CloseWatcher"],
])("%s is found", (source, name) => {
  expect(tooNewInScripts({ "planted.ts": `cards.toSorted().at(-1); ${source}` })).toEqual({ "planted.ts": [name] });
});

test.each([
  ["a { --tint: oklch(from var(--base) l c h); }", "oklch(from)"],
  ["a { color: light-dark(red, blue); }", "light-dark()"],
  ["a { field-sizing: content; }", "field-sizing"],
  ["a { grid-template-rows: subgrid; }", "grid-template-rows: subgrid"],
  ["a { height: 2cap; }", "cap"],
  ["a:popover-open { top: 0; }", ":popover-open"],
  ["@starting-style { a { top: 0; } }", "@starting-style"],
])("%s is found", (source, name) => {
  expect(tooNewInStyles(`a:has(b) { color: color-mix(in srgb, red, blue); } ${source}`)).toEqual([name]);
});

test("the manual names the same browsers", () => {
  const { safari, firefox, chrome } = OLDEST_BROWSERS;
  expect(read("docs/client.md")).toContain(`Safari ${safari}, Firefox ${firefox} and Chrome ${chrome}`);
});
