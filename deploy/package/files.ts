import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A file has the same path in dist/ as in the checkout, so whatever is found by a relative path is still found. */
export const inDist = (path: string): string => join("dist", path);

export function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(inDist(path)), { recursive: true });
  writeFileSync(inDist(path), content);
}
