import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, findRunnables } from "@orrery/local";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { listingsOf } from "./listings.ts";

const read = (file) => parse(readFileSync(join(CHECKOUT, file), "utf8"), { merge: true });
const runnables = findRunnables();

test("the lists of services are as `npm run listings` would write them", () => {
  for (const [file, text] of listingsOf(CHECKOUT)) expect(readFileSync(join(CHECKOUT, file), "utf8"), file).toBe(text);
});

test("the Compose stack runs every service, and its gateway knows where", () => {
  const [fixed, listed] = ["platform", "services"].map((name) => read(`deploy/compose/${name}.yml`).services);
  for (const { name } of runnables) expect(fixed[name]?.command ?? listed[name]?.command, name).toEqual([name]);
  const addresses = runnables.filter(({ role }) => role === "service").map(({ name }) => `${name}=${name}:8080`);
  expect(listed.gateway.environment.ORRERY_SERVICES.split(";").sort()).toEqual(addresses.sort());
});

test("the chart runs every service, in its role", () => {
  const { services, defaults } = read("deploy/helm/orrery/values.yaml");
  const roles = Object.entries(services).map(([name, { role = defaults.role }]) => [name, role]);
  expect(Object.fromEntries(roles)).toEqual(Object.fromEntries(runnables.map(({ name, role }) => [name, role])));
});
