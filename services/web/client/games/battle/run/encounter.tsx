import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { DeckChange, type LogEntry } from "@orrery/protocol/battle/v1/log";
import type { EncounterStage, RunView, StoryStage } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { lookUp } from "#kit";
import { refusals } from "../battle.ts";
import { CardGrid } from "../cards/card-grid.tsx";
import { Option } from "../cards/option.tsx";
import { logLine } from "../fight/log-lines.ts";
import { joined, say } from "../wording.ts";
import { t } from "./messages.ts";
import { cardsOf, choose, LEAVE, type StageProps } from "./moves.ts";
import { MoveButton, Scene } from "./scene.tsx";

export function Encounter({ stage, mover }: StageProps<EncounterStage>): JSX.Element {
  return (
    <Scene title={say(stage.name)} text={say(stage.text)} picture={{ icon: stage.icon, attribute: Attribute.DARK }}>
      <ul class="battle-options">
        {stage.options.map(({ label, text, refusal }, index) => (
          <Option
            key={index}
            title={say(label)}
            text={say(text)}
            problem={refusal && (lookUp(refusals, refusal) ?? refusals.invalid_choice)}
            pending={mover.isPending(choose(index))}
            onChoose={() => mover.make(choose(index))}
          />
        ))}
      </ul>
    </Scene>
  );
}

function lastMoveOf(run: RunView): LogEntry[] {
  return run.log.filter(({ step }) => step === run.step);
}

export function Story({ run, stage, mover }: StageProps<StoryStage>): JSX.Element {
  const changes = lastMoveOf(run).map(({ what }) => what);
  const cardIds = changes.flatMap((what) =>
    what?.$case === "deckChanged" && what.value.change !== DeckChange.REMOVED ? what.value.cardId : [],
  );
  const relics = run.relics.filter(({ key }) =>
    changes.some((what) => what?.$case === "relicGained" && what.value.relicKey === key),
  );
  return (
    <Scene title={say(stage.name)} text={say(stage.text)} picture={{ icon: stage.icon, attribute: Attribute.DARK }}>
      {say(stage.effects) && <b>{say(stage.effects)}</b>}
      {cardIds.length > 0 && <CardGrid cards={cardsOf(run, cardIds)} />}
      {relics.length > 0 && (
        <ul class="battle-options">
          {relics.map(({ key, icon, name, text }) => (
            <Option key={key} icon={icon} title={say(name)} text={say(text)} />
          ))}
        </ul>
      )}
      <MoveButton mover={mover} action={LEAVE} primary>
        {t.carryOn}
      </MoveButton>
    </Scene>
  );
}

/** What the last move brought, such as the card that a trade gave. */
export function Gains({ run, otherwise }: { run: RunView; otherwise: string }): JSX.Element {
  const gains = joined(
    lastMoveOf(run).map((entry) => logLine(entry, run)),
    " ",
  );
  return <p class={gains ? "small good" : "small muted"}>{gains || otherwise}</p>;
}
