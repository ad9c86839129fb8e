import { useEffect, useRef } from "preact/hooks";
import { defineSetting } from "#kit";

export const chime = defineSetting("deduction.chime", "on", ["on", "off"]);

const NOTES_HZ = [784, 1175];
const NOTE_GAP_SECONDS = 0.16;
const RING_SECONDS = 1.4;

let audio: AudioContext | undefined;

/** Browsers allow sound only after a touch or a key. */
function allowSound(): void {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function ring(context: AudioContext): void {
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

/** Rings when `moment` changes. It is the game's only sound, so no phone is heard to do anything of its own. */
export function useChime(moment: number | string | undefined): void {
  const last = useRef(moment);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["click", "keydown"]) addEventListener(event, allowSound, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (last.current !== undefined && chime.value === "on" && audio?.state === "running") ring(audio);
    last.current = moment;
  }, [moment]);
}
