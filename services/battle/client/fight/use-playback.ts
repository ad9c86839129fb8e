import type { RunView } from "@orrery/protocol/battle/v1/run";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "#kit";
import { perform } from "./effects.ts";
import { advance, entriesBetween } from "./replay.ts";

/** A longer chain of events is played faster, so that no turn drags. */
const UNHURRIED_ENTRIES = 60;

export interface Playback {
  /** Trails the latest view while its log is acted out. */
  readonly shown: RunView;
  readonly isPlaying: boolean;
  skip(): void;
}

/** At a `speed` of `Infinity`, nothing is acted out. */
export function usePlayback(latest: RunView, speed: number): Playback {
  const [shown, setShown] = useState(latest);
  const reached = useRef(latest);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function show(view: RunView): void {
    reached.current = view;
    setShown(view);
  }

  function skip(): void {
    clearTimeout(timer.current);
    show(latest);
  }

  useLayoutEffect(() => {
    const isStill = reducedMotion.value || document.hidden || speed === Infinity;
    const entries = isStill ? [] : entriesBetween(reached.current, latest);
    const pace = Math.min(1, UNHURRIED_ENTRIES / entries.length) / speed;
    function playOn(): void {
      for (let entry = entries.shift(); entry; entry = entries.shift()) {
        const pauseMs = perform(entry, latest);
        show(advance(reached.current, entry, latest));
        if (pauseMs === 0) continue;
        timer.current = setTimeout(playOn, pauseMs * pace);
        return;
      }
      show(latest);
    }
    playOn();
    return () => clearTimeout(timer.current);
  }, [latest]);

  return { shown, isPlaying: shown !== latest, skip };
}
