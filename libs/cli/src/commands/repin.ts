import { Failure } from "@orrery/local";
import { Admin } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";
import { counted } from "../wording.ts";

/** One call replays every match twice. */
const TIMEOUT_MS = 24 * 60 * 60_000;

async function repin(cli: Cli, service: string): Promise<void> {
  const outcome = await (await cli.connect(service)).call(Admin, "repin", {}, { timeoutMs: TIMEOUT_MS });
  cli.print(outcome, [`Given today's rules: ${counted(outcome.repinned, "stream")}.`, ...outcome.kept].join("\n"));
  if (outcome.keptCount > 0) throw new Failure(`Left with their own rules: ${counted(outcome.keptCount, "stream")}.`);
}

export function registerRepin(cli: Cli): void {
  cli
    .command("repin")
    .description("Give a game's earlier matches today's rules, where those fold their logs to the same states")
    .argument("<service>", "the game")
    .addHelpText("after", examples("repin bluff"))
    .action((service: string) => repin(cli, service));
}
