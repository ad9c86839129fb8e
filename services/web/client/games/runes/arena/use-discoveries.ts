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
    if (fresh.length > 0) toast(t.discovered(fresh.map(inWords).join(" · ")), "good");
  }, [entries?.length]);
}

function inWords({ ingredients, result }: Combination): string {
  return `${ingredients.map((element) => elementNames[element]).join(" + ")} = ${elementNames[result]}`;
}
