import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readPackages } from "./contracts.ts";
import { pagesOf } from "./pages.ts";

const folder = join(ROOT, "docs/reference");
const pages = pagesOf(readPackages());
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, text] of pages) writeFileSync(join(folder, name), text);
