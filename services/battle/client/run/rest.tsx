import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { NodeKind, type PickStage, type RestStage, type UpgradeStage } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "#kit";
import { ICONS, NODE_ICONS } from "../art/icons.ts";
import { CardGrid, sortCards } from "../cards/card-grid.tsx";
import { Note } from "../cards/details.tsx";
import { Option } from "../cards/option.tsx";
import { say } from "../wording.ts";
import { t } from "./messages.ts";
import { type Action, cardsOf, LEAVE, type StageProps } from "./moves.ts";
import { MoveButton, Scene } from "./scene.tsx";

const HEAL: Action = { $case: "heal", value: {} };

export function Rest(props: StageProps<RestStage>): JSX.Element {
  const { stage, mover } = props;
  const picture = { icon: NODE_ICONS[NodeKind.REST], attribute: Attribute.FIRE };
  return (
    <Scene title={t.nodes[NodeKind.REST][0] ?? ""} text={t.restAbout} picture={picture}>
      <ul class="battle-options">
        <Option
          icon={ICONS.health}
          title={t.heal}
          text={t.healAbout(stage.heal)}
          pending={mover.isPending(HEAL)}
          onChoose={() => mover.make(HEAL)}
        />
      </ul>
      <UpgradeOffers {...props} />
    </Scene>
  );
}

export function Upgrading(props: StageProps<UpgradeStage>): JSX.Element {
  return (
    <Scene title={t.upgradeTitle} text={t.upgradeAbout} picture={{ icon: ICONS.upgrade, attribute: Attribute.EARTH }}>
      <UpgradeOffers key={props.run.step} {...props} />
    </Scene>
  );
}

function UpgradeOffers({ stage: { offers }, mover }: StageProps<UpgradeStage>): JSX.Element {
  const [openIndex, setOpenIndex] = useState(-1);
  const { upgrade, upgraded = [] } = offers[openIndex] ?? {};
  return (
    <>
      <ul class="battle-options">
        {offers.map((offer, index) => (
          <Option
            key={offer.upgrade?.key}
            icon={offer.upgrade?.icon ?? ICONS.upgrade}
            title={t.upgrade(say(offer.upgrade?.name))}
            text={say(offer.upgrade?.text)}
            problem={offer.cardIds.length === 0 && t.noCardFits}
            onChoose={() => setOpenIndex(index)}
          />
        ))}
      </ul>
      <MoveButton mover={mover} action={LEAVE}>
        {t.moveOn}
      </MoveButton>
      {upgrade && (
        <Dialog title={t.upgradeTitle} wide onClose={() => setOpenIndex(-1)}>
          <Note icon={upgrade.icon} title={say(upgrade.name)}>
            {say(upgrade.text)}
          </Note>
          <p class="small muted">{t.upgradedAbout}</p>
          <CardGrid
            cards={sortCards(upgraded)}
            action={({ id }) => (
              <MoveButton
                mover={mover}
                action={{ $case: "upgradeCard", value: { cardId: id, upgradeKey: upgrade.key } }}
                primary
              >
                {t.upgrade(say(upgrade.name))}
              </MoveButton>
            )}
          />
        </Dialog>
      )}
    </>
  );
}

export function Pick({ run, stage, mover }: StageProps<PickStage>): JSX.Element {
  const [title = "", verb] = t.picks[stage.purpose];
  return (
    <Scene title={title}>
      <CardGrid
        key={run.step}
        cards={sortCards(cardsOf(run, stage.cardIds))}
        action={({ id }) => (
          <MoveButton mover={mover} action={{ $case: "pickCard", value: { cardId: id } }} primary>
            {verb}
          </MoveButton>
        )}
      />
      <MoveButton mover={mover} action={LEAVE}>
        {t.skip}
      </MoveButton>
    </Scene>
  );
}
