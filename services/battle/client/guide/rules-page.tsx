import { Attribute, Position, Star, TermKind } from "@orrery/protocol/battle/v1/cards";
import { Fragment, type JSX } from "preact";
import { LinkButton, words } from "#kit";
import { hitOn } from "../../src/shared/stars/index.ts";
import { Terms } from "../cards/details.tsx";
import { names } from "../names.ts";
import { glossary, sayHit, useGlossary } from "../wording.ts";
import { IconCredit } from "./credit.tsx";
import { t } from "./rules-text.ts";
import { StarCharts } from "./star-charts.tsx";

const EXAMPLE = hitOn(
  { attack: 100, attribute: Attribute.LIGHT, star: Star.LIGHT },
  { position: Position.ATTACK, attribute: Attribute.DARK, star: Star.FIEND },
);

export default function RulesPage(): JSX.Element {
  useGlossary();
  const terms = [...glossary.value.values()].filter(({ kind }) => kind !== TermKind.ARCHETYPE);
  return (
    <>
      <p>{t.goal}</p>
      <h2>{t.turn}</h2>
      <ol>
        {t.phases.map((phase) => (
          <li key={phase}>{phase}</li>
        ))}
      </ol>
      {t.sections.map(({ title, points }) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <ul>
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </Fragment>
      ))}
      <h2>{names.stars}</h2>
      <StarCharts />
      <p>{t.example(sayHit(EXAMPLE).sum)}</p>
      <h2>{t.terms}</h2>
      <div class="battle-notes">
        <Terms ids={terms.map(({ id }) => id)} />
      </div>
      <h2>{t.controls}</h2>
      <p>{t.controlsText}</p>
      <table>
        <tbody>
          {Object.entries(t.keys).map(([keys, effect]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <IconCredit />
      <LinkButton kind="primary" href="/battle">
        {words.play}
      </LinkButton>
    </>
  );
}
