import { Motion } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { Fragment, type JSX } from "preact";
import { LinkButton, words } from "#kit";
import { CampChip, Medal } from "../art/card-face.tsx";
import { byName, valuesOf } from "../enums.ts";
import { cardOf } from "../roles.ts";
import { campGoal, roleAbout, roleName } from "../words/roles.ts";
import { motionText } from "../words/terms.ts";
import { t } from "./messages.ts";
import "./rules-page.css";

export default function RulesPage(): JSX.Element {
  return (
    <>
      <p>{t.intro}</p>
      <p class="muted">
        {t.legend} <b class="lyc-ours">{t.ours}</b>
      </p>
      <h2>{t.camps}</h2>
      {valuesOf(Camp).map((camp) => (
        <p key={camp}>
          <CampChip camp={camp} /> {campGoal(camp)}
        </p>
      ))}
      {t.sections.map(({ title, original, ours }) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <p>{original}</p>
          <Ruling text={ours} />
        </Fragment>
      ))}
      <h2>{t.motions}</h2>
      <ul>
        {valuesOf(Motion).map((motion) => (
          <li key={motion}>{motionText(motion)}</li>
        ))}
      </ul>
      <Ruling text={t.motionsOurs} />
      <h2>{t.roles}</h2>
      {valuesOf(Family).map((family) => (
        <Variants key={family} family={family} />
      ))}
      <p class="small muted">
        {t.pictures} <a href="https://game-icons.net/about.html#authors">game-icons.net</a>, {t.licence}{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
      <LinkButton kind="primary" href="/deduction">
        {words.play}
      </LinkButton>
    </>
  );
}

function Variants({ family }: { family: Family }): JSX.Element {
  const cards = valuesOf(Role)
    .map(cardOf)
    .filter((card) => card.family === family);
  const ruling = byName(Family, { VILLAGEOIS: "", ...t.rulings }, family);
  return (
    <div class="lyc-variants">
      {cards.map((card) => (
        <div key={card.role} class="lyc-variant">
          <Medal card={card} />
          <div>
            <h3>
              {roleName(card.role)} <CampChip camp={card.camp} />
            </h3>
            <p class="small">{roleAbout(card.role)}</p>
          </div>
        </div>
      ))}
      {ruling && <Ruling text={ruling} />}
    </div>
  );
}

function Ruling({ text }: { text: string }): JSX.Element {
  return (
    <p class="lyc-ruling small">
      <b class="lyc-ours">{t.ours}</b> {text}
    </p>
  );
}
