import { Failure } from "@orrery/local";
import type { Workspace } from "@orrery/local/project";
import type { NormalizedHotChannelClient, RunnableDevEnvironment } from "vite";
import { z } from "zod";
import { Action } from "./actions.ts";
import { Bench } from "./bench.ts";
import { Frames } from "./frames.ts";
import { foldersOf } from "./games.ts";
import { perform } from "./perform.ts";
import { followSaves } from "./server/follow-saves.ts";
import { listen, listenPreferably } from "./server/listener.ts";
import { loadRules } from "./server/load-rules.ts";
import { pagesOf } from "./server/pages.ts";
import { screenError } from "./server/screen-error.ts";
import { SCREENS, screensOf, startVite, workbenchConfig } from "./server/vite.ts";
import type { Notice, Problem } from "./snapshot.ts";
import { takeSnapshot } from "./take-snapshot.ts";
import { recordedMatch } from "./tests/recorded-match.ts";

export const USUAL_PORT = 5180;
/** A screen counts down by itself, so a clock that stands still is a deadline that keeps moving. */
const HELD_CLOCK_EVERY_MS = 500;
const Thrown = z.object({ message: z.string(), stack: z.string().optional() });

export interface WorkbenchOptions {
  readonly games: readonly Workspace[];
  readonly first: Workspace;
  /** Without it, the usual one if that is free. */
  readonly port?: number | undefined;
  /** The text of a test that `orrery pull` wrote, whose match to begin with. */
  readonly pulledTest?: string | undefined;
  generateContracts(game: string): Promise<void>;
  /** A new problem, or undefined when the last is mended. */
  onProblem(problem: Problem | undefined): void;
}

export interface Workbench {
  readonly url: string;
  close(): Promise<void>;
}

export async function startWorkbench(options: WorkbenchOptions): Promise<Workbench> {
  const { games, first, port, generateContracts, onProblem, pulledTest } = options;
  const recorded = pulledTest === undefined ? undefined : recordedMatch(pulledTest);
  if (pulledTest !== undefined && !recorded) throw new Failure("That file holds no log, as a pulled test does.");
  const config = workbenchConfig(() => bench.game);
  const { vite, upgrade } = await startVite(config, (error) => bench.screenFailed(error));
  const { client, ssr } = vite.environments;
  const bench: Bench = new Bench(games, first, {
    generateContracts,
    loadRules(game) {
      const screens = client.moduleGraph.getModuleById(SCREENS);
      if (screens) client.moduleGraph.invalidateModule(screens);
      return loadRules(ssr as RunnableDevEnvironment, game);
    },
    changed,
  });
  const site = { request: pagesOf(vite, "page"), upgrade };
  const page = await (port === undefined ? listenPreferably(USUAL_PORT, site) : listen(port, site)).catch(
    async (error) => {
      await vite.close();
      throw new Failure(`The workbench cannot listen on port ${port}: ${error.message}`);
    },
  );
  const frames = new Frames({
    session: () => bench.session,
    pacer: bench.pacer,
    site: { request: pagesOf(vite, "seat"), upgrade },
    port: port === 0 ? 0 : page.port,
  });

  const pages = new Set<NormalizedHotChannelClient>();
  let lastProblem: string | undefined;
  function changed(): void {
    bench.pacer.follow(bench.session);
    frames.refresh();
    void frames.seat(bench.session.table.seats).then(() => {
      const snapshot = takeSnapshot(bench, frames, screensOf(bench.game) !== undefined);
      for (const each of pages) each.send("workbench:snapshot", snapshot);
      if (lastProblem !== JSON.stringify(snapshot.problem)) onProblem(snapshot.problem);
      lastProblem = JSON.stringify(snapshot.problem);
    });
  }

  client.hot.on("workbench:follow", (_, from) => {
    pages.add(from);
    changed();
  });
  client.hot.on("vite:client:disconnect", (_, from) => pages.delete(from));
  client.hot.on("workbench:threw", async (thrown) => {
    const { data } = Thrown.safeParse(thrown);
    if (data) bench.screenFailed(await screenError(vite, data));
  });
  client.hot.on("workbench:act", async (action, from) => {
    const tell = (notice: Notice): void => from.send("workbench:notice", notice);
    try {
      const text = await perform(Action.parse(action), bench, frames);
      if (text) tell({ text, isBad: false });
    } catch (error) {
      tell({ text: error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message, isBad: true });
    }
    changed();
  });
  followSaves(vite, games.flatMap(foldersOf), (files) => bench.saved(files));
  const heldClock = setInterval(() => bench.pacer.clock.isRunning || frames.refresh(), HELD_CLOCK_EVERY_MS);
  if (recorded) bench.session.restart(recorded.table, recorded.steps);
  await bench.reload();

  return {
    url: `http://localhost:${page.port}`,
    async close() {
      clearInterval(heldClock);
      await vite.close();
      bench.pacer.stop();
      page.close();
      await frames.close();
    },
  };
}
