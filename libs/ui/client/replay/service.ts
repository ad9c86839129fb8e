import type { Codec, MethodDefinition } from "@orrery/protocol";
import type { ReplayCursor, ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { type Command, connect, type Remote } from "#kit";
import { refusals } from "./messages.ts";

interface Request {
  readonly id?: string;
  readonly cursor?: Partial<ReplayCursor>;
}

type Method<Response> = Omit<MethodDefinition, "requestType" | "responseType"> & {
  readonly requestType: Omit<Codec, "fromPartial"> & { fromPartial(fields: Request): unknown };
  readonly responseType: Codec<Response>;
};

/** Any game's service that has replays. */
export type ReplayService = {
  readonly fullName: string;
  readonly methods: {
    readonly getReplay: Method<{ page?: ReplayPage | undefined }>;
    readonly withdrawReplayLinks?: Method<object>;
  };
};

export function usePage(service: ReplayService, request: Request): Remote<ReplayPage> {
  const remote = connect(service, refusals).useQuery("getReplay", request);
  return { ...remote, value: remote.value?.page };
}

export function useWithdrawal(service: ReplayService): Command<Request, object> {
  const complete = service as ReplayService & { methods: Required<ReplayService["methods"]> };
  return connect(complete, refusals).useCommand("withdrawReplayLinks");
}
