import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { promisify } from "node:util";
import type { Bench } from "../bench.ts";

const PEERS = new URL("../peers/", import.meta.url);

const changedAtMs = (file: string): number => statSync(new URL(file, PEERS), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** They are no workspace, so nothing else installs them. */
export async function installPeers({ say, signal }: Bench): Promise<void> {
  // npm writes its own copy of the lock file last.
  if (changedAtMs("node_modules/.package-lock.json") >= changedAtMs("package-lock.json")) return;
  say("installing Colyseus and boardgame.io into e2e/bench/peers");
  await promisify(execFile)("npm", ["ci", "--prefix", ".", "--no-audit", "--no-fund"], { cwd: PEERS, signal });
}
