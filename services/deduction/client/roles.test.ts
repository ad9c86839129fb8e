import { expect, test } from "vitest";
import { anyDeckWith, variantsIn } from "./roles.ts";

const families = [
  { family: "FAMILY_LOUP_GAROU", count: 2 },
  { family: "FAMILY_SORCIERE", count: 2 },
];

test.each([
  [{ wolves: 2, sect: 0 }, ["ROLE_LG_STANDARD", "ROLE_SORCIERE_VIL"]],
  [{ wolves: 3, sect: 0 }, ["ROLE_LG_STANDARD", "ROLE_SORCIERE_VIL", "ROLE_SORCIERE_LG"]],
  [{ wolves: 2, sect: 1 }, ["ROLE_LG_STANDARD", "ROLE_SORCIERE_VIL", "ROLE_SORCIERE_OCC"]],
])("a deck with %o explains only the variants that its camps leave room for", (camps, roles) => {
  expect(variantsIn({ families, ...camps }).map(({ role }) => role)).toEqual(roles);
});

test("a host starts building from a deck that has the preset's summary", () => {
  expect(anyDeckWith({ families, village: 0, wolves: 3, sect: 1 }).sort()).toEqual([
    "ROLE_LG_STANDARD",
    "ROLE_LG_STANDARD",
    "ROLE_SORCIERE_LG",
    "ROLE_SORCIERE_OCC",
  ]);
});
