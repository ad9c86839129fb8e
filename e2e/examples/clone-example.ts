import { cpSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { CHECKOUT } from "@orrery/local";

const NOT_COMMITTED = new Set(["node_modules", "dist", ".orrery", ".data", ".env"]);

/** Puts what a clone of an example project would have in an empty folder, and gives its path. */
export function cloneExample(name: string, parent: string): string {
  const filter = (path: string): boolean => !NOT_COMMITTED.has(basename(path));
  cpSync(join(CHECKOUT, "examples", name), join(parent, name), { recursive: true, filter });
  // As in the checkout, what an example installs is found in a folder above it.
  symlinkSync(join(CHECKOUT, "node_modules"), join(parent, "node_modules"));
  return join(parent, name);
}
