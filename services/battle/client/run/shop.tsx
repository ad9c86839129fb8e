import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { NodeKind, type ShopStage, type Ware } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Icon } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, NODE_ICONS } from "../art/icons.ts";
import { refusals } from "../battle.ts";
import { CardGrid, sortCards } from "../cards/card-grid.tsx";
import { Note, Terms } from "../cards/details.tsx";
import { Option } from "../cards/option.tsx";
import { names } from "../names.ts";
import { say } from "../wording.ts";
import { t } from "./messages.ts";
import { cardsOf, choose, LEAVE, type StageProps } from "./moves.ts";
import { MoveButton, Scene } from "./scene.tsx";

const STALL = { icon: NODE_ICONS[NodeKind.SHOP], attribute: Attribute.EARTH };

type Offer = Omit<Ware, "item">;

export function Shop({ run, stage, mover }: StageProps<ShopStage>): JSX.Element {
  const [open, setOpen] = useState<Ware["item"] | "removal">(undefined);
  const close = (): void => setOpen(undefined);
  const wares = stage.wares.map((ware, index) => ({ ...ware, index }));
  const cards = wares.flatMap((ware) => (ware.item?.$case === "card" ? { ...ware, card: ware.item.value } : []));
  const relics = wares.flatMap((ware) => (ware.item?.$case === "relic" ? { ...ware, relic: ware.item.value } : []));
  const openRelic = relics.find(({ relic }) => open !== "removal" && relic.key === open?.value.key);
  const removal = { price: stage.removalPrice, sold: stage.removableCardIds.length === 0, onSale: false };
  const problemOf = ({ sold, price }: Offer): string | false =>
    sold ? refusals.sold_out : price > run.gold && refusals.not_enough_gold;
  const buyButton = (ware: (Offer & { index: number }) | undefined, onMade: () => void): JSX.Element | undefined =>
    ware && (
      <MoveButton mover={mover} action={choose(ware.index)} problem={problemOf(ware)} primary onMade={onMade}>
        {t.buy(names.gold(ware.price))}
      </MoveButton>
    );

  return (
    <Scene title={t.nodes[NodeKind.SHOP][0] ?? ""} text={t.shopAbout} picture={STALL}>
      <CardGrid
        cards={cards.map(({ card }) => card)}
        caption={(_, place) => cards[place] && <Price offer={cards[place]} gold={run.gold} />}
        action={(_, place, closeCard) => buyButton(cards[place], closeCard)}
      />
      <ul class="battle-shelf">
        {relics.map(({ relic, item, ...offer }) => (
          <Option
            key={relic.key}
            icon={relic.icon}
            title={say(relic.name)}
            text={say(relic.text)}
            onChoose={() => setOpen(item)}
          >
            <Price offer={offer} gold={run.gold} />
          </Option>
        ))}
        <Option
          icon={ICONS.remove}
          title={t.removal}
          text={t.removalAbout}
          problem={problemOf(removal)}
          onChoose={() => setOpen("removal")}
        >
          <Price offer={removal} gold={run.gold} />
        </Option>
      </ul>
      <MoveButton mover={mover} action={LEAVE} primary>
        {t.moveOn}
      </MoveButton>
      {openRelic && (
        <Dialog title={say(openRelic.relic.name)} onClose={close}>
          <Note icon={openRelic.relic.icon} title={names.rarities[openRelic.relic.rarity]}>
            {say(openRelic.relic.text)}
          </Note>
          <Terms ids={openRelic.relic.terms} />
          {buyButton(openRelic, close)}
        </Dialog>
      )}
      {open === "removal" && !removal.sold && (
        <Dialog title={t.removal} wide onClose={close}>
          <CardGrid
            cards={sortCards(cardsOf(run, stage.removableCardIds))}
            action={({ id }) => (
              <MoveButton mover={mover} action={{ $case: "pickCard", value: { cardId: id } }} primary>
                {t.remove(names.gold(removal.price))}
              </MoveButton>
            )}
          />
        </Dialog>
      )}
    </Scene>
  );
}

function Price({ offer: { price, sold, onSale }, gold }: { offer: Offer; gold: number }): JSX.Element {
  if (sold) return <span class="chip muted battle-sold">{refusals.sold_out}</span>;
  return (
    <span class={price > gold ? "chip bad" : "chip battle-price"}>
      {price > gold ? <Icon name="lock" /> : <Glyph icon={ICONS.gold} />}
      {names.gold(price)}
      {onSale && <b class="good">{t.sale}</b>}
    </span>
  );
}
