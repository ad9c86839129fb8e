import { Action } from "@orrery/protocol/quayside/v1/game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fishOf } from "../src/rules/state.ts";
import "./board.css";
import { Controls, type Intent } from "./controls.tsx";
import { Animal, Fish } from "./pieces.tsx";
import type { Props } from "./props.ts";
import { Rivals } from "./rivals.tsx";
import { Lately, Stage } from "./stage.tsx";
import { t } from "./words.ts";

export function Board(props: Props): JSX.Element {
  const { view, match, canMove } = props;
  // A claim takes two taps: what to claim, and then the card. The first holds for its own turn only.
  const [chosen, choose] = useState<{ turn: number; intent: Intent | undefined }>();
  const intent = canMove && chosen?.turn === match.turn ? chosen.intent : undefined;
  const intend = (next: Intent | undefined): void => choose({ turn: match.turn, intent: next });
  const totals = view.teams ? [0, 1].map((team) => t.total(team, fishOf(view.places, team))) : [];

  return (
    <div class="quayside">
      {match.over && view.teams && <h3>{totals.join(" · ")}</h3>}
      <Rivals {...props} />
      {!match.over && (
        <div class="quayside-piles">
          <p>{[t.round(view.round, view.rounds), ...totals].join(" · ")}</p>
          {view.piles.map(({ animal, fish }) => (
            <button
              key={animal}
              type="button"
              aria-label={t.pile(animal, fish)}
              aria-pressed={intent?.action === Action.RAID && intent.animal === animal}
              disabled={!canMove || view.claim !== undefined}
              onClick={() => intend({ action: Action.RAID, animal })}
            >
              <Animal name={animal} />
              <Fish count={fish} />
            </button>
          ))}
        </div>
      )}
      <Stage {...props} />
      {!match.over && view.seat !== undefined && <Controls {...props} {...{ intent, intend }} />}
      <Lately {...props} />
    </div>
  );
}
