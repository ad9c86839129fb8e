import { readSeed } from "@orrery/process";
import { z } from "zod";
import { MAX_BALANCE } from "../rules/account.ts";
import type { Item } from "../rules/messages.ts";

const name = z.string().regex(/^[a-z][a-z0-9-]{0,59}$/, "must be in lower case, with digits and hyphens");
const shopSchema = z
  .array(z.strictObject({ id: name, kind: name, price: z.int().min(1).max(MAX_BALANCE) }))
  .refine((items) => new Set(items.map(({ id }) => id)).size === items.length, "two items have the same id");

export function loadShop(): readonly Item[] {
  return readSeed(new URL("../../../../seeds/wallet/shop.json", import.meta.url), shopSchema);
}
