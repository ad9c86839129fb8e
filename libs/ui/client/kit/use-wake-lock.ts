import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen awake while `isNeeded`. The browser takes the lock away from a hidden page, so it is taken again. */
export function useWakeLock(isNeeded: boolean): void {
  useLayoutEffect(() => {
    if (!isNeeded || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const renew = (): void => {
      release();
      // A device that is saving power may refuse, and the game plays all the same.
      lock = document.hidden ? undefined : navigator.wakeLock.request("screen").catch(() => undefined);
    };
    renew();
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      release();
    };
  }, [isNeeded]);
}
