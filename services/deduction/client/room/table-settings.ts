import type { CheckTableResponse } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { useRef } from "preact/hooks";
import { deduction } from "../deduction.ts";

export const MIN_SEATS = 6;
export const DECKS = ["first-game", "standard", "custom"] as const;

/** The lobby passes on a host's bytes unchecked. */
export function decode(bytes: Uint8Array): TableSettings {
  try {
    return TableSettings.decode(bytes);
  } catch {
    return TableSettings.create();
  }
}

export function deckKind({ deck, deckSummary, preset }: TableSettings): (typeof DECKS)[number] {
  if (deck.length > 0 || deckSummary) return "custom";
  return preset === "first-game" ? preset : "standard";
}

/** Keeps the last answer while the next is on its way, so that nothing jumps under the host's finger. */
export function useCheck(settings: TableSettings, seats: number): CheckTableResponse | undefined {
  const last = useRef<CheckTableResponse | undefined>(undefined);
  last.current = deduction.useQuery("checkTable", { seats, settings }).value ?? last.current;
  return last.current;
}
