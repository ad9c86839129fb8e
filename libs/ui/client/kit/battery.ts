import { signal } from "@preact/signals";

const LOW_BATTERY = 0.2;

interface Battery extends EventTarget {
  readonly level: number;
  readonly charging: boolean;
}

/** Stays false where the browser does not tell, as in Safari and Firefox. */
export const isBatteryLow = signal(false);

function watchBattery(battery: Battery): void {
  const update = (): void => {
    isBatteryLow.value = !battery.charging && battery.level <= LOW_BATTERY;
  };
  battery.addEventListener("levelchange", update);
  battery.addEventListener("chargingchange", update);
  update();
}

(navigator as { getBattery?(): Promise<Battery> }).getBattery?.().then(watchBattery, () => {});
