import type { Codec } from "@orrery/protocol";
import type { ReplayCursor, ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { framesOf, pageOfMove } from "@orrery/sdk";

type GetReplay = (cursor: Partial<ReplayCursor>) => Promise<{ page?: ReplayPage | undefined }>;

/** Every frame of a replay from one viewpoint, less those that repeat the one before. */
export async function watchReplay<Frame>(
  getReplay: GetReplay,
  frame: Codec<Frame>,
  viewpoint: Partial<ReplayCursor> = {},
): Promise<Frame[]> {
  const frames: Uint8Array[] = [];
  for (let page = 0, last = 0; page <= last; page++) {
    const answer = (await getReplay({ ...viewpoint, page })).page as ReplayPage;
    last = pageOfMove(answer.moves);
    frames.push(...framesOf(answer).filter((each, at, all) => (at === 0 ? page === 0 : each !== all[at - 1])));
  }
  return frames.map((bytes) => frame.decode(bytes));
}
