import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local/project";
import { wcagContrast } from "culori";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf } from "./palette.ts";

const TEXTS = ["ink", "muted", "faint", "brass", "brass-light", "good", "bad", "on-bad", "sky", "violet"];
const SURFACES = ["night", "deep", "panel", "raised", "good-deep", "bad-deep", "brass-deep", "panel-face", "backdrop"];

const coloursIn = (value) => value.match(/#[0-9a-f]{6}/gi);
const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
const worst = (text, surface) => Math.min(...coloursIn(surface).map((behind) => wcagContrast(text, behind)));

test("text is readable on every surface, whichever two colours are chosen", async () => {
  const hardest = ["#000000", "#ffffff", "#757575", "#767676", "#ff0000", "#ffff00", "#0000ff"];
  const examples = hardest.flatMap((accent) => hardest.map((background) => [accent, background]));
  const isReadable = fc.property(colour, colour, (accent, background) => {
    const palette = paletteOf({ accent, background });
    const pairs = [...TEXTS.flatMap((text) => SURFACES.map((surface) => [text, surface])), ["on-brass", "brass-face"]];
    expect(pairs.filter(([text, surface]) => worst(palette[text], palette[surface]) < 4.5)).toEqual([]);
    expect(worst(palette["field-line"], palette.night)).toBeGreaterThanOrEqual(3);
  });
  await fc.assert(isReadable, { seed: 1, numRuns: 200, examples });
});

test("the background is kept, and so is the accent on buttons, even where it could not be read as text", () => {
  const palette = paletteOf({ accent: "#ffd400", background: "#fffaf0" });
  expect(palette.night).toBe("#fffaf0");
  expect(coloursIn(palette["brass-face"])).toContain("#ffd400");
  expect(palette.brass).not.toBe("#ffd400");
});

test("a project's colours replace every one of Orrery's", () => {
  const css = readFileSync(join(CHECKOUT, "libs/ui/client/kit/styles/tokens.css"), "utf8");
  const coloured = [...css.matchAll(/--([\w-]+):[^;]*(#|rgb\()/g)].map(([, token]) => token);
  expect(Object.keys(paletteOf({ accent: "#123456", background: "#ffffff" })).sort()).toEqual(coloured.sort());
});
