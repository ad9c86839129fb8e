import { globSync } from "node:fs";
import { readSeed, StartupError } from "@orrery/process";
import { z } from "zod";
import { MAX_BALANCE } from "../rules/account.ts";
import type { Item } from "../rules/messages.ts";

const name = z.string().regex(/^[a-z][a-z0-9-]{0,59}$/, "must be in lower case, with digits and hyphens");
const itemsSchema = z.array(z.strictObject({ id: name, kind: name, price: z.int().min(1).max(MAX_BALANCE) }));
const SEEDS = new URL("../../../../seeds/", import.meta.url);

/** The wallet's own items, then each game's. */
export function loadShop(): readonly Item[] {
  const files = new Set(["wallet/shop.json", ...globSync("*/shop.json", { cwd: SEEDS }).sort()]);
  const items = [...files].flatMap((file) => readSeed(new URL(file, SEEDS), itemsSchema));
  const repeated = items.find(({ id }, at) => items.findIndex((other) => other.id === id) < at);
  if (repeated) throw new StartupError(`Two items of seeds/*/shop.json have the id ${repeated.id}`);
  return items;
}
