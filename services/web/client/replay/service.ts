import type { Codec, MethodDefinition } from "@orrery/protocol";
import type { ReplayCursor, ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { connect, type Remote } from "#kit";
import { refusals } from "./messages.ts";

interface Request {
  readonly id?: string;
  readonly cursor?: Partial<ReplayCursor>;
}

/** Any game's service that has replays. */
export type ReplayService = {
  readonly fullName: string;
  readonly methods: {
    readonly getReplay: Omit<MethodDefinition, "requestType" | "responseType"> & {
      readonly requestType: Omit<Codec, "fromPartial"> & { fromPartial(fields: Request): unknown };
      readonly responseType: Codec<{ page?: ReplayPage | undefined }>;
    };
  };
};

export function usePage(service: ReplayService, request: Request): Remote<ReplayPage> {
  const remote = connect(service, refusals).useQuery("getReplay", request);
  return { ...remote, value: remote.value?.page };
}
