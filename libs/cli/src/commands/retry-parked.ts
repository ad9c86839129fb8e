import { Failure, typed } from "@orrery/local";
import { Admin, statusOf } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";
import { counted } from "../wording.ts";

/** One call offers every parked event, however many there are. */
const TIMEOUT_MS = 10 * 60_000;

async function retryParked(cli: Cli, only: string | undefined): Promise<void> {
  const total = { succeeded: 0, stillParked: 0 };
  for (const service of only ? [only] : cli.services()) {
    if ((await statusOf(cli, service)).parked.length === 0) continue;
    const outcome = await (await cli.connect(service)).call(Admin, "retryParked", {}, { timeoutMs: TIMEOUT_MS });
    total.succeeded += outcome.succeeded;
    total.stillParked += outcome.stillParked;
  }
  const { succeeded, stillParked } = total;
  cli.print(
    total,
    succeeded + stillParked === 0 ? "Nothing was parked." : `${counted(succeeded, "event")} went through.`,
  );
  if (stillParked > 0)
    throw new Failure(`Still parked: ${counted(stillParked, "event")}. \`${typed("status")}\` says why.`);
}

export function registerRetryParked(cli: Cli): void {
  cli
    .command("retry-parked")
    .description("Offer parked events to their services again, once the cause is mended")
    .argument("[service]", "only this service")
    .addHelpText("after", examples("retry-parked", "retry-parked wallet"))
    .action((service: string | undefined) => retryParked(cli, service));
}
