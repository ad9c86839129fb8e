import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { Choice, defineMessages, formatList, language } from "#kit";
import { chartOf, ELEMENTAL_CYCLE, MYSTICAL_CYCLE, STARS, starLabel } from "../../src/shared/stars/index.ts";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { sayStar, starMode } from "../wording.ts";
import "./guide.css";

const t = defineMessages({
  en: {
    display: "Guardian star display",
    modes: { classic: "Classic", element: "Element" },
    inAttack: "Against attack position",
    inAttackText:
      "Star meets star. An arrow points at the star that is beaten: 130% along it, 80% against it, and 100% otherwise.",
    mystical: "Mystical",
    elemental: "Elemental",
    beats: (star: string, other: string) => `${star} beats ${other}`,
    inDefence: "Against defence position",
    inDefenceText: "The attacker’s star meets the defender’s attribute.",
    star: "Star",
    strong: "150% against",
    weak: "70% against",
    unaligned: (stars: string) => `${stars} always deal 100% to a defender, and never earn STAB.`,
    stab: "STAB",
    stabText: "An attacker whose star matches its own attribute deals 110%, on top of the match-up.",
  },
  fr: {
    display: "Affichage des astres gardiens",
    modes: { classic: "Classique", element: "Élément" },
    inAttack: "Contre la position d’attaque",
    inAttackText:
      "Astre contre astre. La flèche désigne l’astre battu : 130 % dans son sens, 80 % à rebours, 100 % sinon.",
    mystical: "Mystique",
    elemental: "Élémentaire",
    beats: (star, other) => `${star} bat ${other}`,
    inDefence: "Contre la position de défense",
    inDefenceText: "L’astre de l’attaquant affronte l’attribut du défenseur.",
    star: "Astre",
    strong: "150 % contre",
    weak: "70 % contre",
    unaligned: (stars) => `${stars} infligent toujours 100 % à un défenseur, et n’ont jamais le STAB.`,
    stab: "STAB",
    stabText: "Un attaquant dont l’astre correspond à son propre attribut inflige 110 %, en plus de l’affinité.",
  },
});

const ALIGNED = STARS.filter((star) => chartOf(star).attribute !== Attribute.UNSPECIFIED);

export function StarModeChoice(): JSX.Element {
  const options = (["classic", "element"] as const).map((value) => ({
    value,
    label: (
      <>
        {t.modes[value]}
        <small>{starLabel(Star.FIRE, value, language.value)}</small>
      </>
    ),
  }));
  return (
    <Choice
      label={t.display}
      value={starMode.value}
      options={options}
      onChange={(mode) => {
        starMode.value = mode;
      }}
    />
  );
}

function Cycle({ name, stars }: { name: string; stars: readonly Star[] }): JSX.Element {
  const inWords = stars.map((star) => t.beats(sayStar(star), sayStar(chartOf(star).beats)));
  return (
    <div class="battle-cycle" role="img" aria-label={`${name}. ${inWords.join(". ")}`}>
      <span class="eyebrow">{name}</span>
      {stars.map((star, index) => (
        <span key={star}>
          <span class="battle-cycle-star" style={{ "--angle": `${index / stars.length}turn` }}>
            <StarMark star={star} named />
          </span>
          <span class="battle-cycle-arrow" style={{ "--angle": `${(index + 0.5) / stars.length}turn` }} />
        </span>
      ))}
    </div>
  );
}

function Attributes({ list }: { list: readonly Attribute[] }): JSX.Element {
  return (
    <td>
      <span class="battle-line">
        {list.map((attribute) => (
          <AttributeMark key={attribute} attribute={attribute} named />
        ))}
      </span>
    </td>
  );
}

/** Both cycles, the defence table and STAB, drawn from the library that the service counts damage with. */
export function StarCharts(): JSX.Element {
  return (
    <div class="prose battle-charts">
      <StarModeChoice />
      <h3>{t.inAttack}</h3>
      <p>{t.inAttackText}</p>
      <div class="row centred">
        <Cycle name={t.mystical} stars={MYSTICAL_CYCLE} />
        <Cycle name={t.elemental} stars={ELEMENTAL_CYCLE} />
      </div>
      <h3>{t.inDefence}</h3>
      <p>{t.inDefenceText}</p>
      <table>
        <thead>
          <tr>
            <th>{t.star}</th>
            <th>{t.strong}</th>
            <th>{t.weak}</th>
          </tr>
        </thead>
        <tbody>
          {ALIGNED.map((star) => (
            <tr key={star}>
              <th scope="row">
                <StarMark star={star} named />
              </th>
              <Attributes list={chartOf(star).strongAgainst} />
              <Attributes list={chartOf(star).weakAgainst} />
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.unaligned(formatList(STARS.filter((star) => !ALIGNED.includes(star)).map(sayStar)))}</p>
      <h3>{t.stab}</h3>
      <p>{t.stabText}</p>
      <ul class="battle-stabs">
        {ALIGNED.map((star) => (
          <li key={star} class="chip">
            <StarMark star={star} named /> + <AttributeMark attribute={chartOf(star).attribute} named />
          </li>
        ))}
      </ul>
    </div>
  );
}
