import type { JSX } from "preact";
import { lookUp } from "#kit";
import { refusals } from "../battle.ts";
import { CardFace } from "../cards/card-face.tsx";
import { type Board, pointing } from "./board.ts";
import "./hand.css";
import type { Piece } from "./intention.ts";
import { t } from "./messages.ts";

export function Hand({ board }: { board: Board }): JSX.Element {
  const { run, combat, intention, pending } = board;
  return (
    <ul class="battle-hand" aria-label={t.hand}>
      {combat.hand.map(({ cardId, cost, refusal }, index) => {
        const card = run.cards[cardId];
        const piece: Piece = { kind: "card", id: cardId };
        const fromMiddle = (index + 0.5) / combat.hand.length - 0.5;
        return (
          card && (
            <li key={cardId} style={{ "--from-middle": `${fromMiddle}` }}>
              <button
                type="button"
                data-card={cardId}
                data-playable={!refusal}
                aria-pressed={intention?.card?.id === cardId}
                aria-busy={pending?.$case === "playCard" && pending.value.cardId === cardId}
                onClick={() => board.toggle(piece)}
                {...pointing(board, piece, true)}
              >
                <CardFace card={card} cost={cost} />
                <span class="visually-hidden">{lookUp(refusals, refusal)}</span>
                <kbd>{(index + 1) % 10}</kbd>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}
