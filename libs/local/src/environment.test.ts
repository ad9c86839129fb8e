import { expect, test } from "vitest";
import { roleName } from "./database.ts";
import { inheritedSettings, memoryFlags, settingsFor } from "./environment.ts";

const settings = inheritedSettings({
  ORRERY_SECRET: "x",
  ORRERY_OWNER_DATABASE_URL: "x",
  ORRERY_CLUSTER_TOKEN: "x",
  ORRERY_ORIGINS: "x",
  OTEL_SERVICE_NAME: "x",
  PGPASSWORD: "x",
  CLOUD_ACCESS_KEY: "x",
});
const namesFor = (role) => Object.keys(settingsFor(role, { ...settings, DATABASE_URL: "x", NATS_URL: "x" })).sort();

test("what faces the public is told of no database, bus or secret", () => {
  expect(namesFor("gateway")).toEqual([
    "NODE_COMPILE_CACHE",
    "ORRERY_CLUSTER_TOKEN",
    "ORRERY_ORIGINS",
    "OTEL_SERVICE_NAME",
  ]);
  expect(namesFor("web")).toEqual(["NODE_COMPILE_CACHE", "ORRERY_ORIGINS", "OTEL_SERVICE_NAME"]);
});

test("a service gets its own settings, and nothing else of the user's", () => {
  expect(namesFor("service")).toEqual(
    expect.arrayContaining(["DATABASE_URL", "NATS_URL", "ORRERY_SECRET", "PGPASSWORD"]),
  );
  expect(namesFor("service")).not.toContain("CLOUD_ACCESS_KEY");
});

test("the young generation is capped, unless the operator has chosen its size", () => {
  expect(memoryFlags({ NODE_OPTIONS: "--max-old-space-size=512" })).toEqual(["--max-semi-space-size=16"]);
  expect(memoryFlags({ NODE_OPTIONS: "--max-semi-space-size=64" })).toEqual([]);
});

test("two databases in one cluster never share a role, whatever they are called", () => {
  const databases = ["club", "Club", "club night", "club-night", "pg_club", "星", "a".repeat(63), "a".repeat(62)];
  const roles = databases.map((database) => roleName(database, "wallet"));
  expect(roles[0]).toBe("club_wallet");
  expect(new Set(roles).size).toBe(databases.length);
  for (const role of roles) expect(role).toMatch(/^(?!pg_)[a-z][a-z0-9_]{0,62}$/);
});
