import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { CHECKOUT, Failure, HOME, PACKAGE_ROOT } from "@orrery/local";

/** The folder of a package, as Orrery's own code would find it. */
export function packageFolder(name: string): string | undefined {
  const places = createRequire(join(CHECKOUT, "package.json")).resolve.paths(name) ?? [];
  return places.map((place) => join(place, name)).find((folder) => existsSync(folder));
}

/** What builds and tests a project. They are optional, since Orrery runs without them. */
export function buildTools(): string[] {
  return Object.keys(JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).optionalDependencies);
}

function withTools(options: SpawnOptions): SpawnOptions {
  const modules = buildTools().flatMap((name) => packageFolder(name)?.slice(0, -name.length) ?? []);
  const programs = [...new Set(modules), join(HOME, "node_modules")].map((folder) => join(folder, ".bin"));
  const PATH = [dirname(process.execPath), ...programs, process.env.PATH].join(delimiter);
  return { cwd: HOME, ...options, env: { ...process.env, PATH, ...options.env } };
}

/** Runs a tool to its end. What it printed is the message if it fails, and is not shown otherwise. */
export async function runQuietly(program: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const child = spawn(program, args, { ...withTools(options), stdio: ["ignore", "pipe", "pipe"] });
  const streams = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
  const [[code], ...printed] = await Promise.all([once(child, "close"), ...streams]);
  if (code !== 0) throw new Failure(printed.join("").trim() || `${program} failed.`);
}

/** Lends a tool the terminal, and gives whether it succeeded. */
export async function runAloud(program: string, args: string[]): Promise<boolean> {
  const child = spawn(program, args, withTools({ stdio: "inherit" }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  return (await once(child, "close"))[0] === 0;
}

/** npm leaves a tool out if it is told to, or if it runs on an older Node than the tool does. */
export async function ensureBuildTools(note: (message: string) => void): Promise<void> {
  const missing = (): string[] => buildTools().filter((name) => !packageFolder(name));
  if (missing().length === 0) return;
  note(`Installing what builds a project: ${missing().join(", ")}.`);
  await runQuietly("npm", ["install", "--include=optional", "--include=dev", "--ignore-scripts", "--loglevel=error"]);
  if (missing().length > 0) {
    throw new Failure(`npm could not install ${missing().join(", ")}. Check that it can reach its registry.`);
  }
}
