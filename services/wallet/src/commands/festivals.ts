import { randomUUID } from "node:crypto";
import { type Cli, examples, Failure, table, wholeNumber } from "@orrery/cli";
import type { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import { readMoment } from "./moment.ts";

interface AddOptions {
  readonly coins: number;
  readonly from?: number;
  readonly until: number;
  readonly game?: string;
}

async function definition(): Promise<WalletServiceDefinition> {
  return (await import("@orrery/protocol/wallet/v1/wallet")).WalletServiceDefinition;
}

export function registerFestivals(cli: Cli): void {
  cli
    .command("festivals")
    .description("List the festivals, which pay each player a bonus")
    .action(() => list(cli));
  cli
    .command("add-festival <name>")
    .description("Pay a bonus to each player who earns coins between two dates")
    .requiredOption("--coins <n>", "the bonus", wholeNumber(1, 2 ** 32 - 1))
    .option("--from <date>", "by default, now", (text) => readMoment(text, "start"))
    .requiredOption("--until <date>", "a day, which is included, or a time", (text) => readMoment(text, "end"))
    .option("--game <service>", "by default, any game counts")
    .addHelpText("after", examples('add-festival "Science week" --coins 500 --from 2031-10-06 --until 2031-10-10'))
    .action((name: string, options: AddOptions) => add(cli, name, options));
  cli
    .command("end-festival <id>")
    .description("End or call off a festival; what it has paid stays paid")
    .action(async (festivalId: string) => {
      await (await cli.connect("wallet")).call(await definition(), "endFestival", { festivalId });
      cli.print({ festivalId }, "The festival is over.");
    });
}

async function add(cli: Cli, name: string, { coins, from = Date.now(), until, game = "" }: AddOptions): Promise<void> {
  if (game && !cli.services().includes(game)) {
    throw new Failure(`No service is called "${game}". There are: ${cli.services().join(", ")}.`);
  }
  const request = { name: name.trim(), coins, game, startsAtMs: from, endsAtMs: until };
  const wallet = await cli.connect("wallet");
  const { festivalId } = await wallet.call(await definition(), "scheduleFestival", request, {
    commandId: randomUUID(),
  });
  cli.print({ festivalId }, `Festival ${festivalId} runs from ${inUtc(from)} to ${inUtc(until)}.`);
}

async function list(cli: Cli): Promise<void> {
  const { festivals } = await (await cli.connect("wallet")).call(await definition(), "describeFestivals", {});
  const rows = festivals.map(({ festivalId, name, coins, game, startsAtMs, endsAtMs }) => [
    festivalId,
    name,
    coins,
    game || "any",
    inUtc(startsAtMs),
    endsAtMs > startsAtMs ? inUtc(endsAtMs) : "called off",
  ]);
  const text = rows.length > 0 ? table([["Id", "Name", "Coins", "Game", "From", "Until"], ...rows]) : "No festivals.";
  cli.print({ festivals }, text);
}

function inUtc(atMs: number): string {
  return `${new Date(atMs).toISOString().slice(0, 16)}Z`;
}
