import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findWorkspaces } from "@orrery/local/project";
import { readSeed, StartupError } from "@orrery/process";
import { z } from "zod";
import { MAX_BALANCE } from "../rules/account.ts";
import type { Item } from "../rules/messages.ts";

const name = z.string().regex(/^[a-z][a-z0-9-]{0,59}$/, "must be in lower case, with digits and hyphens");
const itemsSchema = z.array(z.strictObject({ id: name, kind: name, price: z.int().min(1).max(MAX_BALANCE) }));

/** The wallet's own items, then each game's. */
export function loadShop(): readonly Item[] {
  const items = findWorkspaces()
    .toSorted((one, other) => Number(other.name === "wallet") - Number(one.name === "wallet"))
    .map(({ seeds }) => join(seeds, "shop.json"))
    .filter((file) => existsSync(file))
    .flatMap((file) => readSeed(pathToFileURL(file), itemsSchema));
  const repeated = items.find(({ id }, at) => items.findIndex((other) => other.id === id) < at);
  if (repeated) throw new StartupError(`Two items of seeds/*/shop.json have the id ${repeated.id}`);
  return items;
}
