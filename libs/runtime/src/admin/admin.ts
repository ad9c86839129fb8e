import { type DescMessage, fromBinary, toJsonString } from "@bufbuild/protobuf";
import { findGaps, listStreams, type ReportProgress, readStream } from "@orrery/event-store";
import { RefusalError } from "@orrery/protocol";
import type {
  ListStreamsRequest,
  ListStreamsResponse,
  ReplayRequest,
  ReplayResponse,
  RetryParkedResponse,
  VerifyResponse,
} from "@orrery/protocol/platform/v1/admin";
import type { Replica } from "../replica.ts";
import { verifyStreams } from "./audit-streams.ts";
import { countParked } from "./parked.ts";

/** Resolves when the caller is ready for more. */
export type Emit<Response> = (response: Response) => Promise<void>;

export const MAX_LISTED = 100;

export async function verify(replica: Replica, emit: Emit<VerifyResponse>): Promise<void> {
  const checks = new Map<string, (report: ReportProgress) => Promise<string[]>>([
    ["event log", () => findGaps(replica.db)],
    ["snapshots and timers", (report) => verifyStreams(replica, report)],
  ]);
  for (const model of replica.readModels) checks.set(`read model ${model.name}`, (report) => model.verify(report));
  for (const [name, check] of [...checks, ...replica.checks]) {
    const problems = await check((done, total) => {
      void emit({ report: { $case: "progress", value: { task: name, done, total } } });
    });
    await emit({ report: { $case: "check", value: { name, problems } } });
  }
}

export async function replay(replica: Replica, emit: Emit<ReplayResponse>, request: ReplayRequest): Promise<void> {
  const { stream, afterVersion, limit } = request;
  const last = await replica.states.versionOf(stream);
  if (last === 0) throw new RefusalError("stream_not_found", `There is no stream named ${stream}.`);
  for await (const page of readStream(
    replica.db,
    stream,
    afterVersion,
    limit ? Math.min(last, afterVersion + limit) : last,
  )) {
    for (const { version, type, atMs, data } of page) {
      const schema = replica.registry.getMessage(replica.codec.fullName(type)) as DescMessage;
      const json = toJsonString(schema, fromBinary(schema, data), { alwaysEmitImplicit: true });
      await emit({ version, type, atMs, json, lastVersion: last });
    }
  }
}

export async function nameStreams({ db }: Replica, { prefix }: ListStreamsRequest): Promise<ListStreamsResponse> {
  return { streams: await listStreams(db, prefix, "", MAX_LISTED) };
}

export async function retryParked({ db, consumer }: Replica): Promise<RetryParkedResponse> {
  return { succeeded: (await consumer?.retryParked()) ?? 0, stillParked: await countParked(db) };
}
