import { globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { Failure } from "@orrery/local";

/** Each folder under it is a volume, which only the containers that need its secrets mount. */
export const VOLUMES = "/run/orrery";

/** Reads every volume's `all.env` and `<name>.env`. */
export function loadSettings(name: string): void {
  for (const file of globSync(["*/*.env"], { cwd: VOLUMES })) {
    if (!file.endsWith("/all.env") && !file.endsWith(`/${name}.env`)) continue;
    for (const [variable, value] of Object.entries(parseEnv(readFileSync(join(VOLUMES, file), "utf8")))) {
      // Otherwise the services could use one database while migrations and backups use another.
      if (process.env[variable]) throw new Failure(`Unset ${variable}: this deployment provides its own.`);
      process.env[variable] = value;
    }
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
