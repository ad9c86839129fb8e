import type { Shrink } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { t } from "../text/arena.ts";
import { SHRINK_WARNING_TURNS } from "./marks.tsx";

export function TurnLabel({ turn, shrink }: { turn: number; shrink: Shrink | undefined }): JSX.Element {
  return (
    <p class="runes-turn">
      {t.turn(turn)}
      {shrink && shrink.turn - turn <= SHRINK_WARNING_TURNS && (
        <small class="bad">{t.edgeFalls(shrink.turn - turn)}</small>
      )}
    </p>
  );
}
