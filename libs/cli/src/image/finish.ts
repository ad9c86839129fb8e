// The last step of an image's build, Orrery's own or a project's. It runs as root.
import { spawnSync } from "node:child_process";
import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, findRunnables } from "@orrery/local";

const USER = 1000;
const COMPILE_CACHE = "/var/cache/orrery";
const SECRETS = ["cluster", "services", "database", "owner", "postgres", "nats"].map((name) => `/run/orrery/${name}`);

/** They are here rather than in a Dockerfile, so that a project's follow an upgrade. */
const DEFAULTS = {
  NODE_ENV: "production",
  HOST: "0.0.0.0",
  PORT: "8080",
  NODE_COMPILE_CACHE: COMPILE_CACHE,
  // V8 would size its young generation by the machine's memory, and a long or busy life grows it to 128 MB.
  NODE_OPTIONS: "--max-semi-space-size=16",
  ORRERY_COMMAND: "orrery",
  ORRERY_IN_IMAGE: "1",
};

const exports = Object.entries(DEFAULTS).map(([name, value]) => `export ${name}="\${${name}-${value}}"\n`);
const COMMANDS = {
  "orrery-start": `${exports.join("")}exec node ${join(CHECKOUT, "libs/cli/src/container/main.ts")} "$@"`,
  "orrery-health": `exec bash ${join(CHECKOUT, "libs/cli/src/container/health.sh")} "$@"`,
  orrery: 'exec orrery-start orrery "$@"',
};

/** Each program loads its code and stops, which fills the cache that a read-only container cannot. */
function load(args: string[], expected: string): void {
  const options = { uid: USER, gid: USER, env: { ...process.env, PORT: "" }, encoding: "utf8" } as const;
  const { stdout, stderr } = spawnSync("orrery-start", args, options);
  if (!`${stdout}${stderr}`.includes(expected))
    throw new Error(`${args[0]} cannot start in the image:\n${stdout}${stderr}`);
}

for (const [name, script] of Object.entries(COMMANDS)) {
  writeFileSync(join("/usr/local/bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}
// A new volume takes the owner of the folder that it is mounted on.
for (const folder of [COMPILE_CACHE, "/backups", ...SECRETS]) {
  mkdirSync(folder, { recursive: true });
  chownSync(folder, USER, USER);
}
for (const { name } of findRunnables()) load([name], "PORT is not set");
load(["orrery", "--help"], "Usage:");
