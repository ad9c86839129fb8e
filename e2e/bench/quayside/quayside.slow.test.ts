import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "@orrery/local";
import { expect, test } from "vitest";
import { Bench } from "../bench.ts";
import { readOptions } from "../options.ts";
import { startChild } from "../race/child.ts";
import { installPeers } from "../race/install-peers.ts";
import { prepareProject } from "./project.ts";
import { quaysideIn } from "./systems.ts";

/** No side lets its seed be chosen, so the rules that they all load are given one. */
const SAME_DEALS = `
import { Random } from "@orrery/rules";
import { game as real } from "./real-game.ts";
const seeded = (context, seed) => ({ ...context, random: new Random(String(seed)) });
export const game = {
  ...real,
  start: (seats, context) => real.start(seats, seeded(context, "start")),
  step: (state, context) => real.step(state, seeded(context, state.tides)),
  window: (state) => ({ ...real.window(state), seconds: 600 }),
};`;

test("every side shows each seat the same private views, and the durable ones store each move", {
  timeout: 600_000,
}, async () => {
  await using bench = new Bench("test", readOptions([]), { signal: new AbortController().signal, say() {} });
  const [project, servers] = await Promise.all([prepareProject(bench), bench.servers(), installPeers(bench)]);
  const rules = join(project, "services/quayside/src/rules");
  renameSync(join(rules, "game.ts"), join(rules, "real-game.ts"));
  writeFileSync(join(rules, "game.ts"), SAME_DEALS);
  const { race, orrery, peers } = quaysideIn(project);

  async function playOn(system) {
    await using running = await system(bench, servers);
    const load = JSON.stringify({ client: running.client.href, url: running.url });
    await using player = startChild(bench, new URL("one-match.ts", import.meta.url), [load], race.env);
    const played = await player.hear();
    if (running.storedMoves) {
      const [{ moves }] = await query(servers.databaseUrl, running.storedMoves);
      expect(Number(moves)).toBeGreaterThanOrEqual(played.moves);
    }
    return played;
  }
  const [ours, ...theirs] = await Promise.all([orrery(1), ...Object.values(peers)].map(playOn));
  for (const played of theirs) expect(played).toEqual(ours);

  expect(ours.moves).toBe(ours.views.flat().length);
  for (const [seat, views] of ours.views.entries()) {
    expect(views.length).toBeGreaterThan(4);
    for (const { view } of views) {
      expect(view.places.map(({ hand }) => hand.some(Boolean))).toEqual([0, 1, 2, 3].map((at) => at === seat));
      expect(view.claim?.card ?? "").toBe("");
    }
  }
});
