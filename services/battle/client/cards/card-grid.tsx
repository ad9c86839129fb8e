import type { Card } from "@orrery/protocol/battle/v1/cards";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "#kit";
import { say } from "../wording.ts";
import { CardFace } from "./card-face.tsx";
import { CardNotes } from "./details.tsx";
import { t } from "./messages.ts";

interface CardDialogProps {
  readonly card: Card;
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function CardDialog({ card, children, onClose }: CardDialogProps): JSX.Element {
  return (
    <Dialog title={say(card.name)} onClose={onClose}>
      <div class="battle-closeup">
        <CardFace card={card} />
        <CardNotes card={card} />
      </div>
      {children}
    </Dialog>
  );
}

interface CardGridProps {
  readonly cards: readonly Card[];
  /** Under a card, such as its price. */
  caption?(card: Card, index: number): ComponentChildren;
  /** In a card's close-up, such as the button that buys it. */
  action?(card: Card, index: number, close: () => void): ComponentChildren;
}

/** Cards side by side. Pressing one opens its close-up, so nothing is taken by a slip of the thumb. */
export function CardGrid({ cards, caption, action }: CardGridProps): JSX.Element {
  const [openIndex, setOpenIndex] = useState(-1);
  const open = cards[openIndex];
  const close = (): void => setOpenIndex(-1);
  if (cards.length === 0) return <p class="muted">{t.empty}</p>;
  return (
    <>
      <ul class="battle-cards">
        {cards.map((card, index) => (
          <li key={`${card.id} ${card.key} ${index}`}>
            <button type="button" onClick={() => setOpenIndex(index)}>
              <CardFace card={card} />
            </button>
            {caption?.(card, index)}
          </li>
        ))}
      </ul>
      {open && (
        <CardDialog card={open} onClose={close}>
          {action?.(open, openIndex, close)}
        </CardDialog>
      )}
    </>
  );
}

/** Seals first, then by cost and name: an order that says nothing of the order of drawing. */
export function sortCards(cards: readonly Card[]): Card[] {
  return cards.toSorted(
    (one, other) =>
      other.kind.localeCompare(one.kind) || one.cost - other.cost || say(one.name).localeCompare(say(other.name)),
  );
}

interface PileDialogProps {
  readonly title: string;
  readonly about: string;
  readonly cards: readonly Card[];
  onClose(): void;
}

export function PileDialog({ title, about, cards, onClose }: PileDialogProps): JSX.Element {
  return (
    <Dialog title={`${title} (${cards.length})`} wide onClose={onClose}>
      <p class="small muted">{about}</p>
      <CardGrid cards={cards} />
    </Dialog>
  );
}
