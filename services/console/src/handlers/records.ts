import type {
  FindStreamsRequest,
  FindStreamsResponse,
  ListActionsRequest,
  ListActionsResponse,
  ReadStreamRequest,
  ReadStreamResponse,
} from "@orrery/protocol/console/v1/console";
import { AdminServiceDefinition as Admin } from "@orrery/protocol/platform/v1/admin";
import { type Call, RefusalError } from "@orrery/runtime";
import { type Cluster, inNameOf } from "./cluster.ts";
import type { Reasons } from "./reasons.ts";

/** As many as each service gives, so that merging their pages skips nothing. */
const PAGE_ITEMS = 50;
const PAGE_EVENTS = 100;
const MAX_TEXT_LENGTH = 200;
/** The pages of a stream that an operator reads within one such period are one action in the log. */
const READING_MS = 10 * 60_000;

export async function findStreams(cluster: Cluster, { text, kinds }: FindStreamsRequest): Promise<FindStreamsResponse> {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RefusalError("invalid_text", `Search for at most ${MAX_TEXT_LENGTH} characters.`);
  }
  const { items, missing } = await cluster.gather(
    async (client) => (await client.call(Admin, "findStreams", { text: text.trim(), kinds })).streams,
  );
  return { streams: items.sort((one, other) => other.startedAtMs - one.startedAtMs).slice(0, PAGE_ITEMS), missing };
}

export async function readStream(
  cluster: Cluster,
  { stream, afterVersion }: ReadStreamRequest,
  call: Call<ReadStreamResponse>,
): Promise<ReadStreamResponse> {
  const [service = ""] = stream.split(".");
  if (!cluster.names.includes(service)) {
    throw new RefusalError("stream_not_found", "A stream is named <service>.<kind>.<id>.");
  }
  const options = { ...inNameOf(call), commandId: `reading-${Math.floor(Date.now() / READING_MS)}`, timeoutMs: 30_000 };
  const request = { stream, afterVersion, limit: PAGE_EVENTS };
  const events = await cluster.use(service, (client) =>
    Array.fromAsync(client.read(Admin, "replay", request, options)),
  );
  return { events };
}

export async function listActions(
  cluster: Cluster,
  reasons: Reasons,
  { playerId, pageToken }: ListActionsRequest,
): Promise<ListActionsResponse> {
  const { items, missing } = await cluster.gather(async (client, service) => {
    const { actions } = await client.call(Admin, "listActions", { playerId, beforeActionId: pageToken });
    return actions.map((action) => ({ service, action }));
  });
  const page = items.sort((one, other) => (one.action.actionId < other.action.actionId ? 1 : -1)).slice(0, PAGE_ITEMS);
  const typed = await reasons.find(page.map(({ action }) => action.commandId));
  return {
    actions: page.map((entry) => ({ ...entry, reason: typed.get(entry.action.commandId) ?? "" })),
    nextPageToken: page[PAGE_ITEMS - 1]?.action.actionId ?? "",
    missing,
  };
}
