import type { Card } from "@orrery/protocol/deduction/v1/journal";
import type { JSX } from "preact";
import { CampChip, Medal } from "../art/card-face.tsx";
import { roleAbout, roleName } from "../words/roles.ts";
import "./variant.css";

export function Variant({ card }: { card: Card }): JSX.Element {
  return (
    <div class="lyc-variant">
      <Medal card={card} />
      <div>
        <h3>
          {roleName(card.role)} <CampChip camp={card.camp} />
        </h3>
        <p class="small">{roleAbout(card.role)}</p>
      </div>
    </div>
  );
}
