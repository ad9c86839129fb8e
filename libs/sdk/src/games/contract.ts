import type { Codec, MethodDefinition } from "@orrery/protocol";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { ReplayCursor, ReplayPage } from "@orrery/protocol/platform/v1/replay";

export interface Method<Request, Response> extends MethodDefinition {
  readonly requestType: Codec<Request> & { fromPartial(fields: NoInfer<Request>): Request };
  readonly responseType: Codec<Response>;
}

export interface Seen<View> {
  /** What every game shows: the viewer's seat, the turn, who is awaited and the result. */
  readonly match: MatchView | undefined;
  /** The game's own. */
  readonly view: View | undefined;
}

/** The methods of every game of turns. */
export type MatchContract<View = unknown, Move = unknown> = {
  readonly fullName: string;
  readonly methods: {
    readonly getMatch: Method<{ matchId: string }, Seen<View>>;
    readonly play: Method<{ matchId: string; turn: number; move: Move | undefined }, object>;
    readonly getReplay: Method<{ id: string; cursor: ReplayCursor | undefined }, { page: ReplayPage | undefined }>;
  };
};

export function isAwaited({ seat, waiting }: MatchView): boolean {
  return seat !== undefined && waiting.includes(seat);
}
