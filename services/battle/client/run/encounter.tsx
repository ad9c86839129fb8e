import { Attribute } from "@orrery/protocol/battle/v1/cards";
import type { EncounterStage, StoryStage } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { lookUp } from "#kit";
import { refusals } from "../battle.ts";
import { Option } from "../cards/option.tsx";
import { say } from "../wording.ts";
import { GainedCards, GainedRelics } from "./gains.tsx";
import { t } from "./messages.ts";
import { choose, LEAVE, type StageProps } from "./moves.ts";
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

export function Story({ run, stage, mover }: StageProps<StoryStage>): JSX.Element {
  return (
    <Scene title={say(stage.name)} text={say(stage.text)} picture={{ icon: stage.icon, attribute: Attribute.DARK }}>
      {say(stage.effects) && <b>{say(stage.effects)}</b>}
      <GainedCards run={run} />
      <GainedRelics run={run} />
      <MoveButton mover={mover} action={LEAVE} primary>
        {t.carryOn}
      </MoveButton>
    </Scene>
  );
}
