import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CHECKOUT, COMPILE_CACHE, Failure, findRunnables, HOME, VERSION, workspacesIn } from "@orrery/local";
import type { Manifest } from "./archive.ts";

const tooNew = (sign: string): Failure =>
  new Failure(`This backup is from a newer release than this one (${VERSION}): ${sign}. Restore it with that release.`);

/**
 * The SQL that gives each schema the shape that it had in the backup. It comes from this release's own migrations, so
 * a file can run none. The later ones run when the services start, on the restored rows, as in any upgrade.
 */
export async function scriptsFor({ release, schemas }: Manifest): Promise<Map<string, string[]>> {
  if (release.localeCompare(VERSION, "en", { numeric: true }) > 0) throw tooNew(`it was made by ${release}`);
  // A project's backup also has the built-in games that it no longer runs.
  const services = findRunnables([CHECKOUT, HOME].flatMap(workspacesIn)).filter(({ role }) => role === "service");
  const env = { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? COMPILE_CACHE };
  const scripts = new Map<string, string[]>();
  for (const { name, migrations } of schemas) {
    const service = services.find((each) => each.name === name);
    if (!service) {
      throw new Failure(
        `This backup holds a service called ${name}, which is not here. If that was a game of yours, put its folders ` +
          "back. Otherwise, restore it with the release or the project that made it.",
      );
    }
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
