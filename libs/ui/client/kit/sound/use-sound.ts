import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sound, SoundName } from "./sounds.ts";
import { playSound } from "./speaker.ts";

export type Cue = SoundName | Sound | undefined;

/** Plays when `moment` changes, but not for the first that a screen shows. A function is given the moment before. */
export function useSound<Moment>(moment: Moment | undefined, cue: Cue | ((before: Moment) => Cue)): void {
  const last = useRef(moment);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = moment;
    if (before === undefined || moment === undefined || before === moment) return;
    const sound = typeof cue === "function" ? cue(before) : cue;
    if (sound) playSound(sound);
  }, [moment]);
}
