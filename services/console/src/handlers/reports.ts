import type { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import { DirectoryServiceDefinition as Directory } from "@orrery/protocol/identity/v1/directory";
import { ChatReportsServiceDefinition as ChatReports, type ReportedLine } from "@orrery/protocol/platform/v1/chat";
import type { Handlers } from "@orrery/runtime";
import { type Cluster, inNameOf } from "./cluster.ts";

type Method = "listReports" | "revealNeighbours" | "removeLine" | "dismissReport";

async function bannedAmong(cluster: Cluster, playerIds: readonly string[]): Promise<string[]> {
  if (playerIds.length === 0) return [];
  const found = await cluster.use("identity", (identity) =>
    Promise.all(playerIds.map((text) => identity.call(Directory, "searchPlayers", { text }))),
  );
  return found.flatMap(({ players }) => players.filter(({ banned }) => banned).map(({ playerId }) => playerId));
}

/** An operator who is playing could otherwise report a signed line to learn its author, and leave no record. */
function withoutSecrets(line: ReportedLine): ReportedLine {
  return line.neighboursAreSecret ? { ...line, authorId: "", reporterIds: [], channel: "" } : line;
}

export function reportHandlers(cluster: Cluster): Pick<Handlers<ConsoleServiceDefinition>, Method> {
  return {
    async listReports() {
      const { items, missing } = await cluster.gather(async (client, service) =>
        (await client.call(ChatReports, "listReports", {})).reports.map((line) => ({ service, line })),
      );
      const authorIds = new Set(items.map(({ line }) => line.authorId).filter(Boolean));
      const bannedIds = await bannedAmong(cluster, [...authorIds]).catch(() => void missing.push("identity"));
      const reports = items.map(({ service, line }) => ({
        service,
        line: withoutSecrets(line),
        isAuthorBanned: bannedIds?.includes(line.authorId) ?? false,
      }));
      return { reports: reports.sort((one, other) => other.line.atMs - one.line.atMs), missing: [...new Set(missing)] };
    },
    revealNeighbours: ({ service, lineId }, call) =>
      cluster.use(service, (client) => client.call(ChatReports, "revealNeighbours", { lineId }, inNameOf(call))),
    removeLine: ({ service, lineId }, call) =>
      cluster.use(service, (client) => client.call(ChatReports, "removeLine", { lineId }, inNameOf(call))),
    dismissReport: ({ service, lineId }, call) =>
      cluster.use(service, (client) => client.call(ChatReports, "dismissReport", { lineId }, inNameOf(call))),
  };
}
