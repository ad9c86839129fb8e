import { pathToFileURL } from "node:url";
import { Failure, findPlugins } from "@orrery/local";
import { isRefusal } from "@orrery/protocol";
import { registerAccounts } from "./commands/accounts.ts";
import { registerBackup } from "./commands/backup.ts";
import { registerBan } from "./commands/ban.ts";
import { registerCheck } from "./commands/check.ts";
import { registerCreate } from "./commands/create.ts";
import { registerDev } from "./commands/dev.ts";
import { registerNewGame } from "./commands/new-game.ts";
import { registerProject } from "./commands/project.ts";
import { registerPull } from "./commands/pull.ts";
import { registerRebuild } from "./commands/rebuild.ts";
import { registerRepin } from "./commands/repin.ts";
import { registerReplay } from "./commands/replay.ts";
import { registerReports } from "./commands/reports.ts";
import { registerRetryParked } from "./commands/retry-parked.ts";
import { registerRoles } from "./commands/roles.ts";
import { registerStatus } from "./commands/status.ts";
import { registerUp } from "./commands/up.ts";
import { registerVerify } from "./commands/verify.ts";
import { Terminal } from "./terminal.ts";

const BUILT_IN = [
  registerUp,
  registerStatus,
  registerVerify,
  registerRebuild,
  registerRepin,
  registerReplay,
  registerPull,
  registerRetryParked,
  registerBackup,
  registerBan,
  registerAccounts,
  registerRoles,
  registerReports,
  registerCreate,
  registerNewGame,
  registerCheck,
  registerDev,
  registerProject,
];

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (process.env.LOG_LEVEL === "debug") return error.stack ?? error.message;
  if (error instanceof Failure || isRefusal(error)) return error.message;
  return `${error.message}\nSet LOG_LEVEL=debug to see where this happened.`;
}

const cli = new Terminal();
// A reader that has seen enough, as `head` does, is no failure, and no reason to stop a running platform.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
// The launcher's channel closes when it is killed, and then nobody is left to pass a Ctrl-C on.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.channel?.unref();

try {
  for (const register of BUILT_IN) register(cli);
  // A built-in command does not wait for every game's code to load, nor fail when some of it is broken.
  if (!cli.program.commands.some((command) => command.name() === process.argv[2])) {
    for (const plugin of findPlugins()) (await import(pathToFileURL(plugin).href)).register(cli);
  }
  await cli.program.parseAsync();
} catch (error) {
  cli.note(explain(error));
  process.exitCode = 1;
}
await cli.exit();
