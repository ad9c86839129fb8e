// Sets the checkout or the package up, then runs a command in it. It must work on Node 20, with nothing installed.
//   node deploy/local/run.js [--servers] [--web] [--browser] <orrery | node | an installed package's program> [args]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { join } from "node:path";
import { CHECKOUT, COMPILE_CACHE } from "../../libs/local/src/places.js";
import { findProject } from "./find-project.js";
import { watchNpm } from "./npm-watch.js";
import { setUp } from "./set-up.js";
import { SetupError, say } from "./shell.js";

function readCommand(argv) {
  const start = argv.findIndex((word) => !word.startsWith("--"));
  const [flags, [program, ...args]] = [argv.slice(0, start), argv.slice(start)];
  const wantsHelp = args.includes("--help") || args.includes("-h");
  const isUp = program === "orrery" && args.find((word) => !word.startsWith("-")) === "up" && !wantsHelp;
  const needs = (flag, setting) => flags.includes(flag) || (isUp && !process.env[setting]?.trim());
  const programs = [
    needs("--servers", "DATABASE_URL") && "postgres",
    needs("--servers", "NATS_URL") && "nats-server",
    flags.includes("--browser") && !process.env.CHROMIUM && "chromium",
  ].filter(Boolean);
  const project = program === "orrery" ? findProject() : undefined;
  // A project builds a client of its own.
  const tasks = (isUp && !project) || flags.includes("--web") ? ["generate", "build"] : ["generate"];
  return { program, args, project, programs, tasks };
}

async function main() {
  const npmEnded = watchNpm();
  const { program, args, project, ...needs } = readCommand(process.argv.slice(2));
  const node = await setUp(needs);
  const env = { NODE_COMPILE_CACHE: COMPILE_CACHE, ...process.env, ORRERY_PROJECT: project };
  // The command line is given a channel, whose closing tells it that this process has been killed.
  const child =
    program === "orrery"
      ? spawn(node, [join(CHECKOUT, "libs/cli/src/main.ts"), ...args], { env, stdio: [0, 1, 2, "ipc"] })
      : spawn(program, args, { env, stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  void npmEnded.then(() => child.killed || child.kill("SIGTERM"));
  const [code, signal] = await once(child, "exit");
  return code ?? 128 + constants.signals[signal];
}

process.exitCode = await main().catch((error) => {
  say(error instanceof SetupError ? error.message : `Orrery could not set itself up: ${error.message}`);
  return 1;
});
