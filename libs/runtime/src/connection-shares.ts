import { costSince, currentAsker, FairQueue } from "@orrery/process";
import { unavailable } from "@orrery/protocol";

const MAX_WAITING = 2000;
const MAX_WAIT_MS = 5000;

/**
 * Says when a call may take a connection of the shared pool. Queries together leave one for play, and so do the commands
 * of any one asker. The time for which it is held is charged to the asker.
 */
export function shareConnections(connections: number): () => Promise<Disposable> | undefined {
  const allButOne = connections - 1;
  const limits = {
    maxWaiting: MAX_WAITING,
    maxWaitMs: MAX_WAIT_MS,
    // A command may be halfway through, and no other refusal leaves its outcome open.
    refusal: () => unavailable("The database is busy."),
  };
  const queries = new FairQueue({ ...limits, slots: allButOne, slotsEach: Math.max(1, allButOne - 1) });
  const commands = new FairQueue({ ...limits, slotsEach: Math.max(2, allButOne) });
  return () => {
    const asker = currentAsker();
    if (!asker) return undefined;
    const { id } = asker;
    const queue = asker.isQuery ? queries : commands;
    // By id alone: others may be waiting for what this call loads into a cache, even after its own caller has left.
    return queue.turn({ id }).then((turn) => {
      const takenAtMs = performance.now();
      return {
        [Symbol.dispose]() {
          const costMs = costSince(takenAtMs);
          asker.charge(costMs);
          queue.charge(id, costMs);
          turn[Symbol.dispose]();
        },
      };
    });
  };
}
