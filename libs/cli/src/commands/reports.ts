import { Failure } from "@orrery/local";
import { isRefusal } from "@orrery/protocol";
import type { ReplicaClient } from "@orrery/protocol/grpc";
import { type Cli, examples } from "../cli.ts";
import { counted, printable, table } from "../wording.ts";

const loadContract = (): Promise<typeof import("@orrery/protocol/platform/v1/chat")> =>
  import("@orrery/protocol/platform/v1/chat");

/** The answers of the services that have a chat. */
async function askEach<Answer>(
  cli: Cli,
  ask: (client: ReplicaClient, service: string) => Promise<Answer>,
): Promise<Answer[]> {
  const answers = cli.services().map(async (service) => {
    try {
      return [await ask(await cli.connect(service), service)];
    } catch (error) {
      if (isRefusal(error, "method_not_found")) return [];
      throw error;
    }
  });
  return (await Promise.all(answers)).flat(1);
}

async function list(cli: Cli): Promise<void> {
  const { ChatReportsServiceDefinition } = await loadContract();
  const answers = await askEach(cli, async (client, service) => {
    const { reports } = await client.call(ChatReportsServiceDefinition, "listReports", {});
    return reports.map((report) => ({ service, ...report }));
  });
  const reports = answers.flat().sort((one, other) => other.atMs - one.atMs);
  const rows = reports.map(({ lineId, atMs, service, channel, authorId, reporterIds, text }) => [
    lineId,
    new Date(atMs).toISOString().slice(0, 16),
    `${service} ${channel}`,
    authorId,
    counted(reporterIds.length, "report"),
    printable(text),
  ]);
  const heading = ["Line", "When (UTC)", "Where", "Author", "", "Text"];
  cli.print({ reports }, rows.length > 0 ? table([heading, ...rows]) : "No line has been reported.");
}

async function dismiss(cli: Cli, lineId: string): Promise<void> {
  const { ChatReportsServiceDefinition } = await loadContract();
  // Only the service that holds the line is told, since each dismissal is recorded.
  const answers = await askEach(cli, async (client) => {
    const { reports } = await client.call(ChatReportsServiceDefinition, "listReports", {});
    const isHere = reports.some((report) => report.lineId === lineId);
    return isHere && (await client.call(ChatReportsServiceDefinition, "dismissReport", { lineId })).found;
  });
  if (!answers.includes(true)) throw new Failure(`No line "${lineId}" has been reported.`);
  cli.print({ dismissed: lineId }, "The report is dismissed.");
}

export function registerReports(cli: Cli): void {
  cli
    .command("reports")
    .description("List the chat lines that players have reported")
    .option("--dismiss <line>", "remove the reports of one line")
    .addHelpText("after", examples("reports", "reports --dismiss <line>"))
    .action((options: { dismiss?: string }) => (options.dismiss ? dismiss(cli, options.dismiss) : list(cli)));
}
