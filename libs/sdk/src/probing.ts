import { browser } from "./browser.ts";
import type { OrreryClient } from "./client.ts";

/** A socket can die unnoticed while a phone is locked or changes network. */
export function probeOnReturn(client: OrreryClient, signal?: AbortSignal): void {
  const page = browser();
  page?.addEventListener("online", () => client.probe(), { signal });
  page?.addEventListener("offline", () => client.probe(), { signal });
  page?.document.addEventListener("visibilitychange", () => page.document.hidden || client.probe(), { signal });
}
