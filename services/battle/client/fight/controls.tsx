import { Phase } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { PileDialog, sortCards } from "../cards/card-grid.tsx";
import { type Action, cardsOf } from "../run/moves.ts";
import { Watching } from "../run/watching.ts";
import { joined, say } from "../wording.ts";
import type { Board } from "./board.ts";
import "./controls.css";
import { canStillAct } from "./intention.ts";
import { t } from "./messages.ts";

export const END_TURN: Action = { $case: "endTurn", value: {} };

const NEXT_CARDS_NAMED = 3;
const PILES = ["deck", "discard", "shrine"] as const;

function phaseOf({ log }: RunView): Phase {
  const { what } = log.findLast((entry) => entry.what?.$case === "phaseBegan") ?? {};
  return what?.$case === "phaseBegan" ? what.value.phase : Phase.ACTION;
}

interface ControlsProps {
  readonly board: Board;
  readonly isEnding: boolean;
  onLog(): void;
}

export function Controls({ board, isEnding, onLog }: ControlsProps): JSX.Element {
  const { run, combat, intention } = board;
  const cost = intention && !intention.refusal ? intention.cost : 0;
  const [open, setOpen] = useState<(typeof PILES)[number] | undefined>(undefined);
  const watching = useContext(Watching);
  const drawOrder = open === "deck" && watching?.drawOrder.length ? cardsOf(run, watching.drawOrder) : undefined;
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
        {cost > 0 ? <small class="battle-mana-cost">−{cost}</small> : <small>mana</small>}
      </span>
      <div class="battle-piles">
        {PILES.map((pile) => (
          <button
            key={pile}
            type="button"
            class="battle-pile"
            data-pile={pile}
            title={t.piles[pile][0]}
            onClick={() => setOpen(pile)}
          >
            <Glyph icon={ICONS[pile]} /> <b>{combat[pile].length}</b> <span>{t.piles[pile][0]}</span>
          </button>
        ))}
        <button type="button" class="battle-pile battle-log-opener" aria-label={t.log} title={t.log} onClick={onLog}>
          <Glyph icon={ICONS.log} />
        </button>
      </div>
      {watching && <NextCards run={run} drawOrder={watching.drawOrder} />}
      <div class="battle-ending">
        <p class="battle-turn">{t.turn(combat.turn)}</p>
        {!watching && (
          <Button
            class="battle-end"
            kind={canStillAct(combat) ? "plain" : "primary"}
            pending={isEnding || phaseOf(run) !== Phase.ACTION}
            onClick={() => board.act(END_TURN)}
          >
            {t.endTurn}
          </Button>
        )}
      </div>
      {open && (
        <PileDialog
          title={t.piles[open][0] ?? ""}
          about={drawOrder ? t.inDrawOrder : (t.piles[open][1] ?? "")}
          cards={drawOrder ?? (open === "deck" ? sortCards(openCards) : openCards.toReversed())}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

function NextCards({ run, drawOrder }: { run: RunView; drawOrder: readonly number[] }): JSX.Element {
  const names = cardsOf(run, drawOrder.slice(0, NEXT_CARDS_NAMED)).map(({ name }) => say(name));
  return <p class="battle-next">{names.length > 0 && t.nextDrawn(joined(names))}</p>;
}
