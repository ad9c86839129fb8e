import { createHash } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHECKOUT, IS_PACKAGE, toolsFolder } from "../../libs/local/src/places.js";
import { isNewEnough } from "../../libs/local/src/programs.js";
import { ensurePrograms } from "./install.js";
import { run, say } from "./shell.js";

const MODULES = join(CHECKOUT, "node_modules");
const QUIET_TURBO = { TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
const LOCK_PORTS = { first: 30_000, count: 2000 };

const digest = (content) => createHash("sha256").update(content).digest();

/** Two commands must not install at once. A UDP port makes a lock that the system frees when its holder dies. */
async function lockFolder(folder) {
  const port = LOCK_PORTS.first + (digest(folder).readUInt32BE() % LOCK_PORTS.count);
  for (let attempt = 0; ; attempt++) {
    const lock = createSocket("udp4");
    try {
      await once(lock.bind(port, "127.0.0.1"), "listening");
      return lock;
    } catch (error) {
      if (error.code !== "EADDRINUSE") return lock;
      lock.close();
    }
    if (attempt === 20) say(`Waiting for another command to finish setting up (it holds UDP port ${port}).`);
    await sleep(100);
  }
}

function installPackages() {
  const stamp = join(MODULES, ".orrery-installed");
  const wanted = digest(readFileSync(join(CHECKOUT, "package-lock.json"))).toString("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say("Installing the packages in package-lock.json.");
  rmSync(stamp, { force: true });
  // npm writes this file last. With it there, only the difference is installed, and running programs keep their files.
  const command = existsSync(join(MODULES, ".package-lock.json")) ? ["install", "--no-save"] : ["ci"];
  // No package needs its install script, and two that Testcontainers brings along would compile C++.
  run("npm", [...command, "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
  writeFileSync(stamp, wanted);
}

function buildCheckout(tasks) {
  installPackages();
  if (tasks.includes("build") && !existsSync(join(CHECKOUT, "services/web/dist"))) say("Building the web client.");
  run(join(MODULES, ".bin/turbo"), ["run", ...tasks, "--output-logs=errors-only"], QUIET_TURBO);
}

/** Makes the checkout or the package ready for a command, and gives the path of the Node that is to run it. */
export async function setUp({ programs, tasks }) {
  const lock = await lockFolder(IS_PACKAGE ? toolsFolder() : CHECKOUT);
  try {
    const isRecent = isNewEnough("node", process.version);
    const [node] = isRecent ? [process.execPath] : ensurePrograms(["node"]);
    process.env.PATH = [dirname(node), join(MODULES, ".bin"), process.env.PATH].join(delimiter);
    if (!IS_PACKAGE) buildCheckout(tasks);
    ensurePrograms(programs);
    return node;
  } finally {
    lock.close();
  }
}
