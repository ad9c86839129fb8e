import { mkdirSync } from "node:fs";
import { Failure } from "@orrery/local";
import type { Workspace } from "@orrery/local/project";
import { screensOf } from "@orrery/ui/games";
import { Bench } from "./bench.ts";
import { Frames } from "./frames.ts";
import { perform } from "./perform.ts";
import { openChannel } from "./server/channel.ts";
import { workbenchConfig } from "./server/config.ts";
import { followSaves } from "./server/follow-saves.ts";
import { startFrontEnd } from "./server/front-end.ts";
import { listen, listenPreferably } from "./server/listener.ts";
import { pagesOf } from "./server/pages.ts";
import { toolsOf } from "./server/tools.ts";
import { startVite } from "./server/vite.ts";
import type { Problem } from "./snapshot.ts";
import { takeSnapshot } from "./take-snapshot.ts";
import { recordedMatch } from "./tests/recorded-match.ts";

const USUAL_PORT = 5180;
/** A screen counts down by itself, so a clock that stands still is a deadline that keeps moving. */
const HELD_CLOCK_EVERY_MS = 500;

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
  await using started = new AsyncDisposableStack();
  const own = <Part extends { close(): unknown } | undefined>(part: Part): Part =>
    started.adopt(part, async () => void (await part?.close()));

  const compileFailed = (error: unknown): void => bench.compileFailed(error);
  const { vite, upgrade } = await startVite(
    workbenchConfig(games, () => bench.game),
    compileFailed,
  );
  own(vite);
  const bench: Bench = new Bench(games, first, toolsOf(vite, generateContracts), () => changed());
  started.defer(() => bench.pacer.stop());
  let changed = (): void => {};

  const frontEnd = own(await startFrontEnd(compileFailed));
  const site = { request: await pagesOf(vite, "page"), upgrade };
  const page = own(
    await (port === undefined ? listenPreferably(USUAL_PORT, site) : listen(port, site)).catch((error: Error) => {
      throw new Failure(`The workbench cannot listen on port ${port}. ${error.message}`);
    }),
  );
  const seats = frontEnd ?? { request: await pagesOf(vite, "seat"), upgrade };
  const frames = own(new Frames({ bench, site: seats, port: port === 0 ? 0 : page.port }));

  let lastProblem: string | undefined;
  started.defer(() => {
    changed = () => {};
  });
  changed = () => {
    bench.pacer.follow(bench.session);
    frames.refresh();
    void frames.seat(bench.session.table.seats).then(() => {
      const snapshot = takeSnapshot(bench, frames, (frontEnd ?? screensOf(bench.game)) !== undefined);
      show(snapshot);
      if (lastProblem !== JSON.stringify(snapshot.problem)) onProblem(snapshot.problem);
      lastProblem = JSON.stringify(snapshot.problem);
    });
  };
  const show = openChannel(vite, {
    act: (action) => perform(action, bench, frames),
    frameReported: (frame, error) => bench.frameReported(frame, error),
    changed,
  });
  // A folder that is made later would not be watched.
  for (const { seeds } of games) mkdirSync(seeds, { recursive: true });
  followSaves(vite, bench.folders, (files) => bench.saved(files, frames.areUp(bench.session.table.seats)));
  started.use(setInterval(() => bench.pacer.clock.isRunning || frames.refresh(), HELD_CLOCK_EVERY_MS));
  if (recorded) bench.session.restart(recorded.table, recorded.steps);
  await bench.reload();

  const running = started.move();
  return { url: `http://localhost:${page.port}`, close: () => running.disposeAsync() };
}
