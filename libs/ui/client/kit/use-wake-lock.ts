import { useLayoutEffect } from "preact/hooks";

const GESTURES = ["touchend", "click", "keydown"];

/** Keeps the screen awake until the function that it returns is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let wasRefused = false;
  const release = (): void => void lock?.then((held) => held?.release());
  const noteRefusal = (): undefined => {
    wasRefused = true;
  };
  const renew = (): void => {
    release();
    wasRefused = false;
    lock = document.hidden ? undefined : navigator.wakeLock.request("screen").catch(noteRefusal);
  };
  renew();
  // The browser takes the lock away from a hidden page.
  document.addEventListener("visibilitychange", renew, { signal });
  // Safari grants it only during a gesture. A device that is saving power may never, and the game plays all the same.
  for (const type of GESTURES) document.addEventListener(type, () => wasRefused && renew(), { signal, capture: true });
  return () => {
    listening.abort();
    release();
  };
}

/** Keeps the screen awake while `isNeeded`. */
export function useWakeLock(isNeeded: boolean): void {
  useLayoutEffect(() => (isNeeded && "wakeLock" in navigator ? keepAwake() : undefined), [isNeeded]);
}
