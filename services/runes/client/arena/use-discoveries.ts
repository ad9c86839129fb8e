import type { Combination } from "@orrery/protocol/runes/v1/elements";
import { useEffect, useRef } from "preact/hooks";
import { toast } from "#kit";
import { runes } from "../runes.ts";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";

/** Announces what enters the player's codex while the screen is open. */
export function useDiscoveries(): void {
  const entries = runes.useView("getCodex", {}).value?.entries;
  const known = useRef<number | undefined>(undefined);
  useEffect(() => {
    if (!entries) return;
    const fresh = entries.slice(known.current ?? entries.length).flatMap(({ combination }) => combination ?? []);
    known.current = entries.length;
    const [first, ...others] = fresh;
    // One turn can find a dozen, and their list would hide the arena.
    if (first) toast(t.discovered(inWords(first), others.length), "good");
  }, [entries?.length]);
}

function inWords({ ingredients, result }: Combination): string {
  return `${ingredients.map((element) => elementNames[element]).join(" + ")} = ${elementNames[result]}`;
}
