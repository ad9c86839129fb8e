import type { GetCompendiumResponse } from "@orrery/protocol/battle/v1/battle";
import { Attribute, type Enemy } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, defineMessages, formatNumber, Icon, Loaded, Meter, Screen } from "#kit";
import { ATTRIBUTES } from "../../src/shared/stars/index.ts";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { Portrait } from "../art/portraits.tsx";
import { battle } from "../battle.ts";
import { CardGrid, sortCards } from "../cards/card-grid.tsx";
import { EnemyDialog } from "../cards/enemy-entry.tsx";
import { Option } from "../cards/option.tsx";
import { names } from "../names.ts";
import { say, sayAttribute, useGlossary } from "../wording.ts";
import { IconCredit } from "./credit.tsx";
import "./guide.css";

const t = defineMessages({
  en: {
    shelves: { cards: "Cards", relics: "Relics", enemies: "Enemies", upgrades: "Upgrades" },
    attribute: "Attribute",
    others: "Others",
    met: "Met",
    unmet: "Not met yet",
    locked: (renown: string) => `${renown} renown`,
    progress: (met: number, all: number) => `You have met ${met} of ${all}.`,
  },
  fr: {
    shelves: { cards: "Cartes", relics: "Reliques", enemies: "Ennemis", upgrades: "Forge" },
    attribute: "Attribut",
    others: "Autres",
    met: "Déjà vu",
    unmet: "Pas encore vu",
    locked: (renown) => `${renown} de renommée`,
    progress: (met, all) => `Vous en avez rencontré ${met} sur ${all}.`,
  },
});

const SHELVES = { cards: Cards, relics: Relics, enemies: Enemies, upgrades: Upgrades };
type Shelf = keyof typeof SHELVES;

export default function CompendiumScreen(): JSX.Element {
  useGlossary();
  const compendium = battle.useQuery("getCompendium", {});
  const [shelf, setShelf] = useState<Shelf>("cards");
  const options = (Object.keys(SHELVES) as Shelf[]).map((value) => ({ value, label: t.shelves[value] }));
  const Shown = SHELVES[shelf];
  return (
    <Screen title={names.compendium} back="/battle" class="battle-compendium">
      <Choice<Shelf> label={names.compendium} hideLabel value={shelf} options={options} onChange={setShelf} />
      <Loaded from={compendium}>{(everything) => <Shown {...everything} />}</Loaded>
      <IconCredit />
    </Screen>
  );
}

function Progress({ all, seen }: { all: readonly { key: string }[]; seen: string[] }): JSX.Element {
  const met = all.filter(({ key }) => seen.includes(key)).length;
  return (
    <div class="battle-notes">
      <p class="muted">{t.progress(met, all.length)}</p>
      <Meter label={t.met} value={met} max={all.length} />
    </div>
  );
}

function Met({ is }: { is: boolean }): JSX.Element {
  return (
    <span class={is ? "small good" : "small muted"}>
      {is && <Icon name="check" />} {is ? t.met : t.unmet}
    </span>
  );
}

function Locked({ renown }: { renown: number }): JSX.Element {
  return (
    <span class="small muted">
      <Icon name="lock" /> {t.locked(formatNumber(renown))}
    </span>
  );
}

function Cards({ cards, seenCards, lockedCards }: GetCompendiumResponse): JSX.Element {
  const [attribute, setAttribute] = useState<Attribute>(Attribute.FIRE);
  const options = [...ATTRIBUTES, Attribute.UNSPECIFIED].map((value) => ({
    value,
    label: (
      <span>
        <AttributeMark attribute={value} />
        <span class="battle-filter-name" aria-hidden={value !== Attribute.UNSPECIFIED}>
          {sayAttribute(value) || t.others}
        </span>
      </span>
    ),
  }));
  return (
    <>
      <Progress all={cards} seen={seenCards} />
      <Choice<Attribute> label={t.attribute} hideLabel value={attribute} options={options} onChange={setAttribute} />
      <CardGrid
        cards={sortCards(cards.filter((card) => card.attribute === attribute))}
        caption={({ key }) =>
          lockedCards[key] ? <Locked renown={lockedCards[key]} /> : <Met is={seenCards.includes(key)} />
        }
      />
    </>
  );
}

function Relics({ relics, seenRelics, lockedRelics }: GetCompendiumResponse): JSX.Element {
  return (
    <>
      <Progress all={relics} seen={seenRelics} />
      <ul class="battle-shelf">
        {relics.map(({ key, icon, name, text, rarity }) => (
          <Option key={key} icon={icon} title={`${say(name)} · ${names.rarities[rarity]}`} text={say(text)}>
            {lockedRelics[key] ? <Locked renown={lockedRelics[key]} /> : seenRelics.includes(key) && <Met is />}
          </Option>
        ))}
      </ul>
    </>
  );
}

function Upgrades({ upgrades }: GetCompendiumResponse): JSX.Element {
  return (
    <ul class="battle-shelf">
      {upgrades.map(({ key, icon, name, text }) => (
        <Option key={key} icon={icon} title={say(name)} text={say(text)} />
      ))}
    </ul>
  );
}

function Enemies({ enemies, seenEnemies }: GetCompendiumResponse): JSX.Element {
  const [open, setOpen] = useState<Enemy | undefined>(undefined);
  return (
    <>
      <Progress all={enemies} seen={seenEnemies} />
      <ul class="battle-shelf">
        {enemies.map((enemy) => (
          <li key={enemy.key}>
            <button type="button" class="battle-option" onClick={() => setOpen(enemy)}>
              <Portrait of={enemy} />
              <span class="battle-option-words">
                <b>{say(enemy.name)}</b>
                <span class="small muted">{names.ranks[enemy.rank]}</span>
                <Met is={seenEnemies.includes(enemy.key)} />
              </span>
              <StarMark star={enemy.star} />
              <AttributeMark attribute={enemy.attribute} />
            </button>
          </li>
        ))}
      </ul>
      {open && <EnemyDialog enemy={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
