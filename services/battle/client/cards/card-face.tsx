import { type Card, CardKind, Rarity } from "@orrery/protocol/battle/v1/cards";
import type { ComponentChildren, JSX } from "preact";
import { language } from "#kit";
import { starName } from "../../src/shared/stars/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { coloursOf, Picture } from "../art/picture.tsx";
import { names } from "../names.ts";
import { joined, say, sayAttribute, sayStar, sayTerm, starMode } from "../wording.ts";
import "./card-face.css";

const GEMS: Partial<Record<Rarity, string>> = { [Rarity.COMMON]: "◆", [Rarity.UNCOMMON]: "◆◆", [Rarity.RARE]: "◆◆◆" };
/** Longer texts and names are set smaller, to fit. */
const LONG_TEXT = 75;
const LONG_NAME = 17;

/** All that the face shows, for those who cannot see it. */
function describeCard(card: Card, cost: number): string {
  const seal = card.kind === CardKind.SEAL;
  return joined([
    say(card.name),
    seal ? names.seal : names.mystic,
    names.mana(cost),
    card.golden && names.golden,
    sayAttribute(card.attribute),
    ...(seal ? [sayStar(card.star), names.attack(card.attack), names.health(card.health)] : []),
    ...card.upgrades.map((upgrade) => say(upgrade.name)),
    say(card.text),
  ]);
}

interface CardFaceProps {
  readonly card: Card;
  /** What it costs now, where that differs from the printed cost. */
  readonly cost?: number;
  /** Beside its star and attribute. */
  readonly children?: ComponentChildren;
}

/** As wide as `--card-width`. */
export function CardFace({ card, cost = card.cost, children }: CardFaceProps): JSX.Element {
  const seal = card.kind === CardKind.SEAL;
  const name = say(card.name) + "+".repeat(card.upgrades.length);
  const text = say(card.text);
  const kind = seal
    ? `${starName(card.star, starMode.value, language.value)} · ${sayTerm(card.tribe)}`
    : card.rarity === Rarity.CURSE
      ? names.rarities[card.rarity]
      : names.mystic;
  return (
    <>
      <span class="visually-hidden battle-said">{describeCard(card, cost)}</span>
      <span
        aria-hidden="true"
        class="battle-card"
        data-seal={seal}
        data-plain={!text}
        data-golden={card.golden}
        style={coloursOf(card)}
      >
        <span class="battle-card-name" data-long={name.length > LONG_NAME}>
          <bdi>{name}</bdi>
        </span>
        <Picture of={card} />
        <span class="battle-card-marks">
          {seal && <StarMark star={card.star} />}
          <AttributeMark attribute={card.attribute} />
          {children}
        </span>
        <span class="battle-card-kind">
          <span>{kind}</span>
          <span title={names.rarities[card.rarity]}>{GEMS[card.rarity]}</span>
        </span>
        <span class="battle-card-text" data-long={text.length > LONG_TEXT}>
          <span>{text}</span>
        </span>
        <span class="battle-card-foot">
          {seal && <Figure kind="attack" value={card.attack} />}
          <span class="battle-card-slots">
            {Array.from({ length: card.upgradeSlots }, (_, slot) => (
              <i key={slot}>{card.upgrades[slot] && <Glyph icon={card.upgrades[slot].icon} />}</i>
            ))}
          </span>
          {seal && <Figure kind="health" value={card.health} />}
        </span>
        <span class="battle-card-cost" data-lowered={cost < card.cost}>
          {cost}
        </span>
      </span>
    </>
  );
}

export function Figure({ kind, value }: { kind: "attack" | "health"; value: number }): JSX.Element {
  return (
    <span class={`battle-figure battle-figure-${kind}`}>
      <Glyph icon={ICONS[kind]} />
      {value}
    </span>
  );
}
