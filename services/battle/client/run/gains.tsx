import { DeckChange } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { CardGrid } from "../cards/card-grid.tsx";
import { RelicList } from "../cards/option.tsx";
import { logLine } from "../fight/log-lines.ts";
import { joined } from "../wording.ts";
import { cardsOf, lastMoveOf } from "./moves.ts";

/** What the last move brought, such as the card that a trade gave. */
export function Gains({ run, otherwise }: { run: RunView; otherwise: string }): JSX.Element {
  const gains = joined(
    lastMoveOf(run).map((entry) => logLine(entry, run)),
    " ",
  );
  return <p class={gains ? "small good" : "small muted"}>{gains || otherwise}</p>;
}

export function GainedCards({ run }: { run: RunView }): JSX.Element | null {
  const cardIds = lastMoveOf(run).flatMap(({ what }) =>
    what?.$case === "deckChanged" && what.value.change !== DeckChange.REMOVED ? what.value.cardId : [],
  );
  return cardIds.length > 0 ? <CardGrid cards={cardsOf(run, cardIds)} /> : null;
}

export function GainedRelics({ run }: { run: RunView }): JSX.Element | null {
  const keys = lastMoveOf(run).flatMap(({ what }) => (what?.$case === "relicGained" ? what.value.relicKey : []));
  return keys.length > 0 ? <RelicList relics={run.relics.filter(({ key }) => keys.includes(key))} /> : null;
}
