import { type Card, CardKind, Position, type Star } from "@orrery/protocol/battle/v1/cards";
import type { ComponentChildren, JSX } from "preact";
import { chartOf, type Defender, hasStab, matchupOf, percentOf, STARS } from "../../src/shared/stars/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { names } from "../names.ts";
import { glossary, joined, say, sayTerm } from "../wording.ts";
import "./details.css";
import { t } from "./messages.ts";

interface NoteProps {
  readonly icon: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** An icon, a name and a sentence: a keyword, a status, an upgrade or a relic. */
export function Note({ icon, title, children }: NoteProps): JSX.Element {
  return (
    <span class="battle-note">
      <Glyph icon={icon} />
      <span>
        <b>{title}</b> {children}
      </span>
    </span>
  );
}

export function Terms({ ids }: { ids: readonly string[] }): JSX.Element {
  const terms = [...new Set(ids)].flatMap((id) => glossary.value.get(id) ?? []).filter((term) => say(term.text));
  return (
    <>
      {terms.map((term) => (
        <Note key={term.id} icon={term.icon} title={say(term.name)}>
          {say(term.text)}
        </Note>
      ))}
    </>
  );
}

function StarLine({ label, stars }: { label: string; stars: readonly Star[] }): JSX.Element {
  return (
    <p class="battle-line">
      <span class="muted">{label}</span>
      {stars.map((star) => (
        <StarMark key={star} star={star} named />
      ))}
    </p>
  );
}

/** The stars to bring against it, and those to leave at home. */
export function Weaknesses({ of }: { of: Omit<Defender, "position"> & Partial<Defender> }): JSX.Element {
  const defender = { position: Position.ATTACK, ...of };
  const percent = (star: Star): number => percentOf(matchupOf(star, defender));
  return (
    <>
      <StarLine label={t.weakTo} stars={STARS.filter((star) => percent(star) > 100)} />
      <StarLine label={t.resists} stars={STARS.filter((star) => percent(star) < 100)} />
    </>
  );
}

/** What a card's face has no room to explain. */
export function CardNotes({ card }: { card: Card }): JSX.Element {
  const seal = card.kind === CardKind.SEAL;
  const { beats, losesTo } = chartOf(card.star);
  return (
    <div class="battle-notes">
      <p class="eyebrow">
        {joined(
          [
            seal ? names.seal : names.mystic,
            sayTerm(card.tribe),
            names.rarities[card.rarity],
            card.golden && names.golden,
          ],
          " · ",
        )}
      </p>
      {say(card.text) && <p class="battle-rules-text">{say(card.text)}</p>}
      {seal && (
        <>
          <p class="battle-line">
            <StarMark star={card.star} named /> <AttributeMark attribute={card.attribute} named />
          </p>
          <StarLine label={t.beats} stars={[beats]} />
          <StarLine label={t.losesTo} stars={[losesTo]} />
          <p class="muted">
            {joined([hasStab(card.attribute, card.star) && t.stab, t.attackCost(card.attackCost)], " ")}
          </p>
        </>
      )}
      <Terms ids={card.terms} />
      {card.upgradeSlots > 0 && <p class="muted">{t.slots(card.upgrades.length, card.upgradeSlots)}</p>}
      {card.upgrades.map((upgrade, slot) => (
        <Note key={slot} icon={upgrade.icon} title={say(upgrade.name)}>
          {say(upgrade.text)}
        </Note>
      ))}
    </div>
  );
}
