import { expect, test, vi } from "vitest";
import { Requests } from "./requests.ts";
import { WatchCounts } from "./watch-counts.ts";

test("a player's watches are counted over all their sockets, until they end in any way", () => {
  const [listeners, refusals] = [[], []];
  const link = { watch: (_, listener) => listeners.push(listener) && vi.fn() };
  const gateway = {
    watchCounts: new WatchCounts(),
    allowsCall: () => true,
    methodFor: () => ({ pool: { listeners: new Set(), ranked: () => [link] } }),
    toRefusal: (error) => error,
  };
  function watching(count, playerId = "ann") {
    const requests = new Requests(gateway, { view: ({ update }) => refusals.push(update.value.code) }, "address");
    for (let id = 0; id < count; id++) requests.watch({ id, body: [] }, { playerId });
    return requests;
  }
  const sockets = [64, 64, 64, 64, 1].map((count) => watching(count));
  watching(1, "bob");
  expect(refusals.splice(0)).toEqual(["too_many_watches"]);
  listeners[0]({ refusal: { code: "match_not_found" } });
  sockets[1].unwatch(0);
  sockets[2].end();
  watching(64);
  watching(3);
  expect(refusals).toEqual(["match_not_found", "too_many_watches"]);
});
