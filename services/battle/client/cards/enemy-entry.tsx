import type { Enemy } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { Dialog } from "#kit";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { Portrait } from "../art/portraits.tsx";
import { names } from "../names.ts";
import { say } from "../wording.ts";
import { Figure } from "./card-face.tsx";
import { Weaknesses } from "./details.tsx";

/** A kind of enemy, as the map and the compendium describe it. */
export function EnemyDialog({ enemy, onClose }: { enemy: Enemy; onClose(): void }): JSX.Element {
  return (
    <Dialog title={say(enemy.name)} banner={<Portrait of={enemy} />} onClose={onClose}>
      <div class="battle-notes">
        <p class="eyebrow">{names.ranks[enemy.rank]}</p>
        <p class="battle-line">
          <StarMark star={enemy.star} named />
          <AttributeMark attribute={enemy.attribute} named />
          <Figure kind="attack" value={enemy.attack} />
          <Figure kind="health" value={enemy.health} />
        </p>
        <p class="muted">
          <i>{say(enemy.lore)}</i>
        </p>
        <Weaknesses of={enemy} />
        <p class="battle-rules-text">{say(enemy.text)}</p>
        <ul class="battle-moves">
          {enemy.moves.map((move, index) => (
            <li key={index}>{say(move)}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
