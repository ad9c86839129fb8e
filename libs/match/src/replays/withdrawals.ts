import { ReplayLinksWithdrawn } from "@orrery/protocol/platform/v1/replay";
import { accept, type Decider, type MessageOf } from "@orrery/rules";

/** Add them to the service's `events`. */
export const replayEvents = { ReplayLinksWithdrawn };

/** A match's links, counted by how often they have been withdrawn. Only those of the latest edition open. */
export const editions: Decider<number, { readonly playerId: string }, MessageOf<typeof replayEvents>> = {
  initial: 0,
  decide: (_edition, { playerId }) => accept({ type: "ReplayLinksWithdrawn", playerId }),
  evolve: (edition) => edition + 1,
};
