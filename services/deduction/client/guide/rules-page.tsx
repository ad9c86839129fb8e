import { Motion } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family } from "@orrery/protocol/deduction/v1/table";
import { Fragment, type JSX } from "preact";
import { LinkButton, words } from "#kit";
import { CampChip } from "../art/card-face.tsx";
import { byName, valuesOf } from "../enums.ts";
import { variantsOf } from "../roles.ts";
import { campGoal } from "../words/roles.ts";
import { motionText } from "../words/terms.ts";
import { t } from "./messages.ts";
import "./rules-page.css";
import { Variant } from "./variant.tsx";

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
  const ruling = byName(Family, { VILLAGEOIS: "", ...t.rulings }, family);
  return (
    <div class="lyc-variants">
      {variantsOf(family).map((card) => (
        <Variant key={card.role} card={card} />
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
