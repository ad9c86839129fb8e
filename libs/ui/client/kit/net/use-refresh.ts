import { useEffect } from "preact/hooks";
import type { Remote } from "./use-remote.ts";

/** Asks a query again while the page is in view, and as soon as the player comes back to it. */
export function useRefresh({ reload }: Remote<unknown>, everyMs: number): void {
  useEffect(() => {
    const refresh = (): void => {
      if (!document.hidden) reload();
    };
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [everyMs]);
}
