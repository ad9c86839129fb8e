import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { type CardRewardStage, NodeKind, type RelicRewardStage } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, NODE_ICONS } from "../art/icons.ts";
import { CardGrid } from "../cards/card-grid.tsx";
import { Terms } from "../cards/details.tsx";
import { Option } from "../cards/option.tsx";
import { names } from "../names.ts";
import { say } from "../wording.ts";
import { GainedRelics } from "./gains.tsx";
import { t } from "./messages.ts";
import { choose, LEAVE, type StageProps } from "./moves.ts";
import { MoveButton, Scene } from "./scene.tsx";

export function CardReward({ run, stage, mover }: StageProps<CardRewardStage>): JSX.Element {
  const spoils = stage.gold > 0 && (
    <>
      <p class="battle-spoils">
        <Glyph icon={ICONS.victory} /> {names.outcomes[Outcome.VICTORY]}
        <span class="chip">
          <Glyph icon={ICONS.gold} /> +{names.gold(stage.gold)}
        </span>
      </p>
      <GainedRelics run={run} />
    </>
  );
  return (
    <Scene title={t.chooseCard} text={t.chooseCardAbout} eyebrow={spoils}>
      <div class="battle-offer" key={run.step}>
        <CardGrid
          cards={stage.cards}
          action={(_, index) => (
            <MoveButton mover={mover} action={choose(index)} primary>
              {t.take}
            </MoveButton>
          )}
        />
      </div>
      <MoveButton mover={mover} action={LEAVE}>
        {t.skip}
      </MoveButton>
    </Scene>
  );
}

export function RelicReward({ stage, mover }: StageProps<RelicRewardStage>): JSX.Element {
  const picture = { icon: NODE_ICONS[NodeKind.TREASURE], attribute: Attribute.LIGHT };
  return (
    <Scene title={t.chooseRelic} text={t.chooseRelicAbout} picture={picture}>
      <ul class="battle-options">
        {stage.relics.map(({ key, icon, name, text }, index) => (
          <Option
            key={key}
            icon={icon}
            title={say(name)}
            text={say(text)}
            pending={mover.isPending(choose(index))}
            onChoose={() => mover.make(choose(index))}
          />
        ))}
      </ul>
      <div class="battle-notes">
        <Terms ids={stage.relics.flatMap(({ terms }) => terms)} />
      </div>
      <MoveButton mover={mover} action={LEAVE}>
        {t.skip}
      </MoveButton>
    </Scene>
  );
}
