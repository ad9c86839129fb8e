import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { fill, opacities, parseSvg, picture, square, toPng } from "./drawing.ts";
import { iconsOf, MANIFEST_ICONS } from "./icons.ts";
import { identityOf } from "./identity.ts";

const folder = mkdtempSync(join(tmpdir(), "orrery-icons-"));
afterAll(() => rmSync(folder, { recursive: true }));

const DISC = square('<style>circle { fill: red }</style><circle cx="50" cy="50" r="50"/>');
const iconsWith = (config) => iconsOf(identityOf({ name: "Tide", languages: ["en"], builtInGames: [], ...config }));
const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
const isOpaque = (png) => opacities(square(picture(png))).every((opacity) => opacity === 255);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ["an SVG", saved("disc.svg", DISC)],
  ["a PNG", saved("disc.PNG", toPng(DISC, 300))],
])("%s gives every size, with a background only where a phone needs one", (_, icon) => {
  const icons = iconsWith({ icon });
  for (const { src, sizes } of MANIFEST_ICONS) expect(sizeOf(icons[src])).toBe(sizes);
  expect(["icon-512.png", "icon-maskable.png", "icon-apple.png"].map((name) => isOpaque(icons[name]))).toEqual([
    false,
    true,
    true,
  ]);
  expect(icons["icon.svg"]).not.toContain("<style");
  expect([
    ...parseSvg(icons["icon.svg"])
      .render()
      .pixels.subarray(4 * (512 * 256 + 256))
      .subarray(0, 4),
  ]).toEqual([255, 0, 0, 255]);
});

test("with no icon, names in any script get different ones", () => {
  const made = ["Tide", "<Élan>", "7 Seas", "夜市", "Прилив", "🎲"].map((name) => iconsWith({ name })["icon.svg"]);
  expect(new Set(made).size).toBe(made.length);
});

test.each([
  [join(folder, "absent.svg"), "does not exist"],
  [
    saved("wide.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">${fill("red")}</svg>`),
    "must be square, and is 20 × 10",
  ],
  [saved("small.png", toPng(DISC, 32)), "must be at least 192 pixels wide, and is 32"],
  [saved("text.svg", "hello"), "cannot be read"],
  [saved("misnamed.png", DISC), "it is not a PNG file"],
  [saved("cut.png", toPng(DISC, 300).subarray(0, 60)), "is blank or damaged"],
])("an unusable icon is refused with the reason: %#", (icon, reason) => {
  expect(() => iconsWith({ icon })).toThrow(reason);
});

test("the built-in games are refused a background on which they could not be read", () => {
  const withGame = (background) => () => iconsWith({ builtInGames: ["any"], colours: { background } });
  expect(withGame("#fafafa")).toThrow("drawn for a dark background");
  expect(withGame("#404040")).not.toThrow();
});
