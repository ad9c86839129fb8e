/**
 * Works through the items and says how many of the first are done. Those in the same lane go in order, and different
 * lanes go at once. An item without a lane waits for all before it, and all after it wait for it. Nothing is started
 * after a failure in its lane, and nothing is still under way when this resolves.
 */
export async function inOrder<Item>(
  items: readonly Item[],
  laneOf: (item: Item) => string | undefined,
  work: (item: Item) => Promise<unknown>,
): Promise<{ done: number; failure?: PromiseRejectedResult | undefined }> {
  const lanes = new Map<string, Promise<unknown>>();
  let barrier: Promise<unknown> = Promise.resolve();
  const works = items.map((item) => {
    const lane = laneOf(item);
    const turn = lane === undefined ? Promise.all([barrier, ...lanes.values()]) : (lanes.get(lane) ?? barrier);
    const working = turn.then(() => work(item));
    if (lane === undefined) {
      lanes.clear();
      barrier = working;
    } else lanes.set(lane, working);
    return working;
  });
  const results = await Promise.allSettled(works);
  const failure = results.find((result) => result.status === "rejected");
  return { done: failure ? results.indexOf(failure) : items.length, failure };
}
