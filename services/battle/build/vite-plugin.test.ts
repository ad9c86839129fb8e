import { expect, test } from "vitest";
import * as named from "../client/art/icons.ts";
import { iconsInUse } from "./vite-plugin.ts";

test("the bundle has the icons of the interface, the cards, the glossary and old runs, and not the whole set", async () => {
  const bundled = Object.keys(await iconsInUse());
  const wanted = [...Object.values(named).flatMap(Object.values), "fireball", "poison-bottle", "sword-smithing"];
  expect(wanted.filter((icon) => !bundled.includes(icon))).toEqual([]);
  expect(bundled.length).toBeLessThan(1000);
});
