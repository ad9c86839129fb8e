import { computed, effect, signal } from "@preact/signals";
import { isBatteryLow } from "./battery.ts";
import { defineSetting } from "./net/settings.ts";

export const motion = defineSetting("motion", "device", ["device", "full", "reduced"]);

const query = matchMedia("(prefers-reduced-motion: reduce)");
const deviceReduces = signal(query.matches);
query.addEventListener("change", () => {
  deviceReduces.value = query.matches;
});

/** CSS animations and transitions obey this by themselves. Read it before animating from a script. */
export const reducedMotion = computed(() =>
  motion.value === "device" ? deviceReduces.value || isBatteryLow.value : motion.value === "reduced",
);

effect(() => {
  document.documentElement.dataset.motion = reducedMotion.value ? "reduced" : "full";
});
