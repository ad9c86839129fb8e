import type {
  FindStreamsRequest,
  FindStreamsResponse,
  MatchSummary,
  StreamSummary,
} from "@orrery/protocol/platform/v1/admin";
import { sql } from "kysely";
import type { Replica } from "../replica.ts";
import { parseStream } from "../streams/event-codec.ts";

const MAX_FOUND = 50;
/** Nothing indexes what an event holds, so a search reads this many first events at most. */
const NEWEST_SEARCHED = 100_000;

/** A whole name or id finds its stream however old it is. */
export async function findStreams(replica: Replica, { text, kinds }: FindStreamsRequest): Promise<FindStreamsResponse> {
  const wanted = [...replica.streamKinds.keys()].filter((kind) => kinds.length === 0 || kinds.includes(kind));
  if (wanted.length === 0) return { streams: [] };
  const names = [text, ...wanted.map((kind) => `${replica.service}.${kind}.${text}`)];
  const { rows } = await sql<StreamSummary>`
    with found as (
      (select stream, at_ms
        from (select * from events where version = 1 order by position desc limit ${NEWEST_SEARCHED}) newest
        where split_part(stream, '.', 2) = any (${wanted})
          and (strpos(stream, ${text}) > 0 or position(${Buffer.from(text)}::bytea in data) > 0)
        order by position desc limit ${MAX_FOUND})
      union
      select stream, at_ms from events where version = 1 and stream = any (${names})
    )
    select stream, at_ms as "startedAtMs", (select max(version) from events where stream = found.stream) as events
    from found order by at_ms desc limit ${MAX_FOUND}`.execute(replica.db);
  // A stream that cannot be read is the very one that an operator may be looking for.
  const summarized = rows.map(async (row) => ({
    ...row,
    match: await summarize(replica, row.stream).catch(() => undefined),
  }));
  return { streams: await Promise.all(summarized) };
}

async function summarize(replica: Replica, stream: string): Promise<MatchSummary | undefined> {
  const [streams, { id }] = [replica.streamsOf(stream), parseStream(stream)];
  return streams.definition.summarize?.(await streams.read(id), id);
}
