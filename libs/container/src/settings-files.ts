import { globSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each folder under it is a volume, which only the containers that need its secrets mount. */
export const VOLUMES = "/run/orrery";

/** Reads every volume's `all.env` and `<name>.env`. A variable that is already set wins. */
export function loadSettings(name: string): void {
  for (const file of globSync(["*/*.env"], { cwd: VOLUMES })) {
    if (file.endsWith("/all.env") || file.endsWith(`/${name}.env`)) process.loadEnvFile(join(VOLUMES, file));
  }
}

/** Whole or not at all, since another container may read it at any moment. */
export function writeShared(file: string, text: string): void {
  const path = join(VOLUMES, file);
  writeFileSync(`${path}.new`, text, { flush: true });
  renameSync(`${path}.new`, path);
}

export function writeSettings(file: string, settings: Readonly<Record<string, string>>): void {
  const lines = Object.entries(settings).map(([name, value]) => `${name}="${value}"\n`);
  writeShared(file, lines.join(""));
}
