import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { CHECKOUT, COMPILE_CACHE, runAtExit } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";

const run = promisify(execFile);
const PACKAGES = join(CHECKOUT, "node_modules");
const NOT_SOURCE = /\/(peers\/node_modules|dist|\.git|\.data|\.tools|\.env|orrery\.env)$/;

/** Hard links where the file system allows. npm rewrites the files at the top in place, so those are copied. */
async function copyPackages(to: string): Promise<void> {
  const [from, modules] = [PACKAGES, join(to, "node_modules")];
  const entries = readdirSync(from, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory() && !/^\.(?!bin$)/.test(entry.name));
  const paths = folders.map(({ name }) => join(from, name));
  await run("mkdir", [modules]);
  await run("cp", ["-al", ...paths, modules]).catch(() => {
    for (const { name } of folders) rmSync(join(modules, name), { recursive: true, force: true });
    return run("cp", ["-a", ...paths, modules]);
  });
  for (const { name } of entries.filter((entry) => entry.isFile())) copyFileSync(join(from, name), join(modules, name));
}

/** A copy of this checkout that is already set up, and a shell in it. */
export async function copyCheckout() {
  const { path, remove } = scratchFolder();
  cpSync(CHECKOUT, path, {
    recursive: true,
    filter: (file) =>
      file === CHECKOUT || (file !== PACKAGES && !NOT_SOURCE.test(file.replace(/\/node_modules\/.*/, ""))),
  });
  await copyPackages(path);
  if (existsSync(join(CHECKOUT, ".tools"))) await run("ln", ["-s", join(CHECKOUT, ".tools"), path]);
  // The tools read .gitignore only in a repository.
  await run("git", ["init", "--quiet"], { cwd: path });

  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|VITEST|ORRERY_|NODE_|HOST$|DATABASE_URL|NATS_URL)/.test(name),
  );
  const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { ...Object.fromEntries(inherited), PATH, NODE_COMPILE_CACHE: COMPILE_CACHE, npm_config_offline: "true" };
  const stops: (() => Promise<unknown>)[] = [];

  return {
    path,

    /** Gives what the command printed, or throws it. */
    async type(command: string): Promise<string> {
      const startedMs = performance.now();
      const { stdout } = await run("sh", ["-c", command], { cwd: path, env }).catch((error) => {
        throw new Error(`${command} failed:\n${error.stdout}\n${error.stderr}`);
      });
      if (process.env.TEST_LOGS) process.stderr.write(`${command}: ${Math.round(performance.now() - startedMs)} ms\n`);
      return stdout;
    },

    /** For the command that runs the platform. Gives its address. */
    async start(command: string, settings: NodeJS.ProcessEnv): Promise<string> {
      const child = spawn("sh", ["-c", `exec ${command}`], {
        cwd: path,
        env: { ...env, ...settings, PORT: "0" },
      });
      child.once("exit", runAtExit('kill "$1"', String(child.pid)));
      const closed = once(child, "close");
      stops.push(() => {
        child.kill();
        return closed;
      });
      let complaints = "";
      child.stderr.on("data", (chunk) => {
        complaints += chunk;
      });
      for await (const line of createInterface(child.stdout)) {
        const url = /^Orrery is ready at (\S+)/.exec(line)?.[1];
        if (url) {
          child.stdout.resume();
          return url;
        }
      }
      throw new Error(`${command} failed:\n${complaints}`);
    },

    async remove(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
      await remove();
    },
  };
}
