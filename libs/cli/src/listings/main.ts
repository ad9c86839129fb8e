import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { listingsOf } from "./listings.ts";

for (const [file, text] of listingsOf(CHECKOUT)) writeFileSync(join(CHECKOUT, file), text);
