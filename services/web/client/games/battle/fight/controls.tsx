import { Phase } from "@orrery/protocol/battle/v1/log";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { PileDialog, sortCards } from "../cards/card-grid.tsx";
import { type Action, cardsOf } from "../run/moves.ts";
import type { Board } from "./board.ts";
import { phaseOf } from "./field.tsx";
import { canStillAct } from "./intention.ts";
import { t } from "./messages.ts";

export const END_TURN: Action = { $case: "endTurn", value: {} };

const PILES = ["deck", "discard", "shrine"] as const;

export function Controls({ board, isEnding }: { board: Board; isEnding: boolean }): JSX.Element {
  const { run, combat } = board;
  const [open, setOpen] = useState<(typeof PILES)[number] | undefined>(undefined);
  const openCards = open ? cardsOf(run, combat[open]) : [];
  return (
    <div class="battle-controls">
      <span
        class="battle-mana"
        role="img"
        aria-label={t.mana(combat.mana, combat.maxMana)}
        data-empty={combat.mana === 0}
      >
        <span>
          <b>{combat.mana}</b>/{combat.maxMana}
        </span>
        <small>mana</small>
      </span>
      {PILES.map((pile) => (
        <button key={pile} type="button" class="battle-pile" data-pile={pile} onClick={() => setOpen(pile)}>
          <span>
            <Glyph icon={ICONS[pile]} /> <b>{combat[pile].length}</b>
          </span>
          {t.piles[pile][0]}
        </button>
      ))}
      <Button
        class="battle-end"
        kind={canStillAct(combat) ? "plain" : "primary"}
        pending={isEnding || phaseOf(run) !== Phase.ACTION}
        // The second half of a double click must not end the next turn as well.
        onClick={(event) => event.detail < 2 && board.act(END_TURN)}
      >
        {t.endTurn}
      </Button>
      {open && (
        <PileDialog
          title={t.piles[open][0] ?? ""}
          about={t.piles[open][1] ?? ""}
          cards={open === "deck" ? sortCards(openCards) : openCards.toReversed()}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
