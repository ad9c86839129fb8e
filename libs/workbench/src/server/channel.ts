import type { NormalizedHotChannelClient, ViteDevServer } from "vite";
import { z } from "zod";
import { Action } from "../actions.ts";
import type { Notice, Snapshot } from "../snapshot.ts";
import { screenError } from "./screen-error.ts";

const Thrown = z.object({ message: z.string(), stack: z.string().optional() });

interface Listeners {
  /** Gives what to tell the developer, or throws it. */
  act(action: Action): Promise<string | undefined>;
  frameReported(frame: object, error?: unknown): void;
  changed(): void;
}

/** Talks with the open pages over Vite's socket. Gives the function that shows them a snapshot. */
export function openChannel(
  vite: ViteDevServer,
  { act, frameReported, changed }: Listeners,
): (shown: Snapshot) => void {
  const { hot } = vite.environments.client;
  const pages = new Set<NormalizedHotChannelClient>();

  hot.on("workbench:follow", (_, page) => {
    pages.add(page);
    changed();
  });
  // In order, although tracing a stack takes a moment.
  let reports = Promise.resolve();
  function report(thrown: unknown, frame: object): void {
    const { data } = Thrown.safeParse(thrown);
    reports = reports.then(async () => frameReported(frame, data && (await screenError(vite, data))));
  }
  hot.on("workbench:screen", report);
  hot.on("vite:client:disconnect", (_, client) => pages.delete(client) || report(undefined, client));
  hot.on("workbench:act", async (action, page) => {
    const tell = (notice: Notice): void => page.send("workbench:notice", notice);
    try {
      const text = await act(Action.parse(action));
      if (text) tell({ text, isBad: false });
    } catch (error) {
      tell({ text: error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message, isBad: true });
    }
    changed();
  });

  return (snapshot) => {
    for (const page of pages) page.send("workbench:snapshot", snapshot);
  };
}
