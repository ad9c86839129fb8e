import { signal } from "@preact/signals";
import { toast } from "#kit";
import type { Action } from "../../src/actions.ts";
import type { Notice, Snapshot } from "../../src/snapshot.ts";

export const snapshot = signal<Snapshot | undefined>(undefined);
/** Vite loads the page again by itself when the workbench is back. */
export const hasStopped = signal(false);

export function act(action: Action): void {
  import.meta.hot?.send("workbench:act", action);
}

import.meta.hot?.on("workbench:snapshot", (latest: Snapshot) => {
  snapshot.value = latest;
});
import.meta.hot?.on("workbench:notice", ({ text, isBad }: Notice) => toast(text, isBad ? "bad" : "good"));
import.meta.hot?.on("vite:ws:disconnect", () => {
  hasStopped.value = true;
});
import.meta.hot?.send("workbench:follow");
