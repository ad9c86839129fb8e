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

async function actOn(cli: Cli, lineId: string, method: "dismissReport" | "removeLine"): Promise<void> {
  const { ChatReportsServiceDefinition } = await loadContract();
  // Only the service that holds the line is told, since each action is recorded.
  const answers = await askEach(cli, async (client) => {
    const { reports } = await client.call(ChatReportsServiceDefinition, "listReports", {});
    const isHere = reports.some((report) => report.lineId === lineId);
    if (isHere) await client.call(ChatReportsServiceDefinition, method, { lineId });
    return isHere;
  });
  if (!answers.includes(true)) throw new Failure(`No line "${lineId}" has been reported.`);
}

export function registerReports(cli: Cli): void {
  cli
    .command("reports")
    .description("List the chat lines that players have reported")
    .option("--remove <line>", "delete a reported line from its chat, for everyone")
    .option("--dismiss <line>", "remove the reports of one line")
    .addHelpText("after", examples("reports", "reports --remove <line>", "reports --dismiss <line>"))
    .action(async ({ remove, dismiss }: { remove?: string; dismiss?: string }) => {
      if (!remove && !dismiss) return list(cli);
      if (remove) await actOn(cli, remove, "removeLine");
      if (dismiss) await actOn(cli, dismiss, "dismissReport");
      const said = [remove && "The line is removed.", dismiss && "The report is dismissed."];
      cli.print({ removed: remove, dismissed: dismiss }, said.filter(Boolean).join(" "));
    });
}
