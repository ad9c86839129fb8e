import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lookUp } from "#kit";
import { refusals } from "../battle.ts";
import { CardFace } from "../cards/card-face.tsx";
import { joined, say } from "../wording.ts";
import { type Board, pointing } from "./board.ts";
import { describeEdges } from "./describe.ts";
import { EdgeTags } from "./edge-tags.tsx";
import { cardEdges } from "./edges.ts";
import "./hand.css";
import { layOutHand } from "./hand-layout.ts";
import type { Piece } from "./intention.ts";
import { t } from "./messages.ts";
import "./phone-hand.css";

/** Until the turn or the screen changes, the hand never gets lower, so the field stays where it is under a finger. */
function useSteadyHeight(turn: number): RefObject<HTMLUListElement | null> {
  const hand = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const release = (): void => void hand.current?.style.removeProperty("--held-height");
    release();
    addEventListener("resize", release);
    return () => removeEventListener("resize", release);
  }, [turn]);
  useLayoutEffect(() => hand.current?.style.setProperty("--held-height", `${hand.current.offsetHeight}px`));
  return hand;
}

export function Hand({ board }: { board: Board }): JSX.Element {
  const { run, combat, intention, pending, advice } = board;
  const cards = combat.hand.map(({ cardId }) => run.cards[cardId]);
  const { shares, firstRowCards, isDense } = layOutHand(
    cards.map((card) => say(card?.name).length + say(card?.text).length),
  );
  return (
    <ul
      class="battle-hand"
      ref={useSteadyHeight(combat.turn)}
      aria-label={t.hand}
      data-rows={cards.length > firstRowCards ? 2 : 1}
      data-dense={isDense}
    >
      {combat.hand.map((held, index) => {
        const { cardId, cost, refusal } = held;
        const card = cards[index];
        const piece: Piece = { kind: "card", id: cardId };
        const fromMiddle = (index + 0.5) / combat.hand.length - 0.5;
        const edges = cardEdges(held, run, combat);
        return (
          card && (
            <li
              key={cardId}
              data-row={index < firstRowCards ? 1 : 2}
              style={{ "--from-middle": `${fromMiddle}`, "--share": `${shares[index]}` }}
            >
              <button
                type="button"
                data-card={cardId}
                data-playable={!refusal}
                data-advised={!intention && advice?.kind === "play" && advice.card.id === cardId}
                aria-pressed={intention?.card?.id === cardId}
                aria-busy={pending?.$case === "playCard" && pending.value.cardId === cardId}
                onClick={() => board.toggle(piece)}
                {...pointing(board, piece, true)}
              >
                <CardFace card={card} cost={cost}>
                  <EdgeTags edges={edges} />
                </CardFace>
                <span class="visually-hidden">{joined([describeEdges(edges), lookUp(refusals, refusal)], ". ")}</span>
                <kbd>{(index + 1) % 10}</kbd>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}
