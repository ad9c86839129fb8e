import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT, COMPILE_CACHE, Failure, findRunnables } from "@orrery/local";
import type { Manifest } from "./archive.ts";

export const RELEASE: string = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8")).version;

const tooNew = (sign: string): Failure =>
  new Failure(`This backup is from a newer release than this one (${RELEASE}): ${sign}. Restore it with that release.`);

/**
 * The SQL that gives each schema the shape that it had in the backup. It comes from this release's own migrations, so
 * a file can run none. The later ones run when the services start, on the restored rows, as in any upgrade.
 */
export async function scriptsFor({ release, schemas }: Manifest): Promise<Map<string, string[]>> {
  if (release.localeCompare(RELEASE, "en", { numeric: true }) > 0) throw tooNew(`it was made by ${release}`);
  const services = findRunnables().filter(({ role }) => role === "service");
  const env = { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? COMPILE_CACHE };
  const scripts = new Map<string, string[]>();
  for (const { name, migrations } of schemas) {
    const service = services.find((each) => each.name === name);
    if (!service) throw tooNew(`it holds a service called ${name}`);
    const args = [service.entry, "--print-migrations"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env });
    const known: Record<string, Record<string, string>> = JSON.parse(stdout);
    const scriptOf = (table: string, migration: string): string => {
      const script = known[table]?.[migration];
      if (typeof script !== "string") throw tooNew(`${name} has had the migration ${migration}`);
      return script;
    };
    scripts.set(
      name,
      Object.entries(migrations).flatMap(([table, names]) => names.map((migration) => scriptOf(table, migration))),
    );
  }
  return scripts;
}
