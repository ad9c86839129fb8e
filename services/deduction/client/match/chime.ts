import { useSound } from "#kit";

/** Rings when `moment` changes. It is the game's only sound, so no phone is heard to do anything of its own. */
export function useChime(moment: number | string | undefined): void {
  useSound(moment, "chime");
}
