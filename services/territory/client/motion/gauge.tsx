import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "./messages.ts";
import "./motion.css";
import { latestReading } from "./sensors.ts";

/** In hundredths of the bubble's width. */
const BUBBLE_TRAVEL = 80;

// Rounded, so that a phone at rest causes no rendering.
const bubblePlace = computed(() => {
  const { leanX = 0, leanY = 0 } = latestReading.value ?? {};
  return [leanX, leanY].map((lean) => `${4 * Math.round((lean * BUBBLE_TRAVEL) / 4)}%`).join(" ");
});

const feeling = computed(() => {
  if (latestReading.value?.isShaken) return "shaken";
  return latestReading.value?.pace ? "moving" : "still";
});

/** A spirit level, and a word for what the phone feels. */
export function Gauge(): JSX.Element {
  return (
    <div class="territory-gauge" data-feeling={feeling.value}>
      <div class="territory-gauge-glass">
        <span style={{ translate: bubblePlace.value }} />
      </div>
      <span class="small">{t[feeling.value]}</span>
    </div>
  );
}
