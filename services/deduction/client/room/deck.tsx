import { Camp, type DeckSummary } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { CampChip } from "../art/card-face.tsx";
import { familyGlyph, Glyph } from "../art/glyph.tsx";
import { Variant } from "../guide/variant.tsx";
import { variantsIn } from "../roles.ts";
import { familyName } from "../words/roles.ts";
import { t } from "./messages.ts";
import "./room.css";

/** All that players are told of a deck: the size of each camp, and the roles without their camps. */
export function Deck({ deck }: { deck: DeckSummary }): JSX.Element {
  return (
    <div class="lyc-deck">
      <div>
        <CampChip camp={Camp.VILLAGE} count={deck.village} />
        <CampChip camp={Camp.WOLVES} count={deck.wolves} />
        {deck.sect > 0 && <CampChip camp={Camp.SECT} count={deck.sect} />}
      </div>
      <ul class="lyc-deck-roles">
        {deck.families.map(({ family, count }) => (
          <li key={family}>
            <Glyph name={familyGlyph(family)} />
            <span>
              {familyName(family)}
              {count > 1 && <b> ×{count}</b>}
            </span>
          </li>
        ))}
      </ul>
      <details class="lyc-more">
        <summary>{t.whatRolesDo}</summary>
        <div>
          {variantsIn(deck).map((card) => (
            <Variant key={card.role} card={card} />
          ))}
        </div>
      </details>
    </div>
  );
}
