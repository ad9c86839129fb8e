import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { campName, cardName } from "../words/roles.ts";
import { campGlyph, familyGlyph, Glyph } from "./glyph.tsx";

/** Without a card, its back. A secret card is brass whatever its camp, so that its glow tells nothing. */
export function CardFace({ card, isSecret }: { card?: Card | undefined; isSecret?: boolean }): JSX.Element {
  return (
    <span key={card?.role} class="lyc-card" data-camp={isSecret ? undefined : card?.camp}>
      <span class="lyc-card-art">
        <Glyph name={card ? familyGlyph(card.family) : "moon"} />
      </span>
      <span class="lyc-card-name">{card ? cardName(card) : "Lycantyr"}</span>
      {card && card.camp !== Camp.UNSPECIFIED && (
        <span class="lyc-card-camp">
          <Glyph name={campGlyph(card.camp)} /> {campName(card.camp)}
        </span>
      )}
    </span>
  );
}

/** A card's picture alone, for a list. Name the role beside it. */
export function Medal({ card }: { card: Pick<Card, "family" | "camp"> }): JSX.Element {
  return (
    <span class="lyc-medal" data-camp={card.camp}>
      <Glyph name={familyGlyph(card.family)} />
    </span>
  );
}

export function CampChip({ camp, count }: { camp: Camp; count?: number }): JSX.Element {
  return (
    <span class="chip lyc-camp" data-camp={camp}>
      <Glyph name={campGlyph(camp)} /> {campName(camp)} {count !== undefined && <b>{count}</b>}
    </span>
  );
}
