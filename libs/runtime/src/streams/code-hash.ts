import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const LIBRARIES = join(import.meta.dirname, "../../..");

/** Changes whenever code that could shape a state does: the service's, any library's, or the engine's. */
export function codeHash(entryFile: string): string {
  const hash = createHash("sha256").update(process.versions.v8);
  const folders: [string, string[]][] = [
    [dirname(entryFile), ["**/*.ts"]],
    [LIBRARIES, ["*/src/**/*.ts", "protocol/generated/*.binpb"]],
  ];
  for (const [cwd, patterns] of folders) {
    for (const file of globSync(patterns, { cwd }).sort()) {
      if (!file.endsWith(".test.ts")) hash.update(file).update(readFileSync(join(cwd, file)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}
