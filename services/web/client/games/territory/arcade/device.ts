import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { reducedMotion } from "#kit";

const LOW_BATTERY = 0.2;

interface Battery extends EventTarget {
  readonly level: number;
  readonly charging: boolean;
}

/** Stays false where the browser does not tell, as in Safari and Firefox. */
export const isBatteryLow = signal(false);

/** Draw only what the play needs. */
export const isCalm = computed(() => reducedMotion.value || isBatteryLow.value);

function watchBattery(battery: Battery): void {
  const update = (): void => {
    isBatteryLow.value = !battery.charging && battery.level <= LOW_BATTERY;
  };
  battery.addEventListener("levelchange", update);
  battery.addEventListener("chargingchange", update);
  update();
}

(navigator as { getBattery?(): Promise<Battery> }).getBattery?.().then(watchBattery, () => {});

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
