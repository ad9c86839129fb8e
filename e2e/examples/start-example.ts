import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CHECKOUT, runAtExit } from "@orrery/local";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { afterAll } from "vitest";
import { cloneExample } from "./clone-example.ts";

/** Runs `orrery up` in a fresh copy of an example project until the file's tests end, and gives its address. */
export async function startExample(name: string): Promise<string> {
  const [scratch, servers] = [scratchFolder(), await startServers()];
  const cwd = cloneExample(name, scratch.path);

  const env = { ...process.env, PORT: "0", DATABASE_URL: servers.databaseUrl, NATS_URL: servers.natsUrl };
  const child = spawn(process.execPath, [join(CHECKOUT, "deploy/package/orrery.js"), "up"], { cwd, env });
  child.once("exit", runAtExit('kill "$1"', String(child.pid)));
  const closed = once(child, "close");
  afterAll(async () => {
    child.kill();
    await closed;
    await servers.stop();
    await scratch.remove();
  });

  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const [, url] = line.match(/ is ready at (\S+)/) ?? [];
    if (url) return url;
  }
  throw new Error(`${name} did not start:\n${stderr}`);
}
