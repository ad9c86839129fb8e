import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { LinkButton } from "#kit";
import { BASES, combine, componentsOf, DUALS, oppositeOf, TRIPLES } from "../src/shared/index.ts";
import { TERRAINS } from "./art/ground.ts";
import { BiomePicture, Formula, Glyph, Named, Picture } from "./art/picture.tsx";
import { Recipe } from "./art/recipe.tsx";
import "./rules-page.css";
import { effects, elementNames, terrainEffects, terrainNames } from "./text/elements.ts";
import { t } from "./text/rules.ts";

const MET_BY_FIRE = [Element.FROST, Element.WATER, Element.DECAY, Element.EARTH];
const NOTABLE_TERRAINS = Object.values(Terrain).filter(
  (each) => each !== Terrain.UNSPECIFIED && each !== Terrain.GROUND,
);

export default function RulesPage(): JSX.Element {
  return (
    <>
      <p>{t.goal}</p>
      <LinkButton kind="primary" href="/runes/tutorial">
        {t.tryIt}
      </LinkButton>
      <h2>{t.turnTitle}</h2>
      <ol>
        {t.turn.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <h2>{t.readingTitle}</h2>
      <p>{t.reading}</p>
      <ul class="runes-examples">
        {BASES.filter((_, index) => index % 2 === 0).map((base) => (
          <li key={base}>
            <Named element={base} /> ↔ <Named element={oppositeOf(base)} />
          </li>
        ))}
      </ul>
      <h2>{t.mergingTitle}</h2>
      <p>{t.merging}</p>
      <ul class="runes-examples">
        {MET_BY_FIRE.map((other) => (
          <li key={other}>
            <Formula ingredients={[Element.FIRE, other]} result={combine([Element.FIRE, other])} />
          </li>
        ))}
      </ul>
      <h2>{t.flowersTitle}</h2>
      <p>{t.flowers}</p>
      <h2>{t.dualsTitle}</h2>
      <Legend elements={DUALS} />
      <h2>{t.triplesTitle}</h2>
      <p>{t.triples}</p>
      <Legend elements={TRIPLES} />
      <h2>{t.terrainTitle}</h2>
      <ul class="runes-legend">
        {NOTABLE_TERRAINS.map((terrain) => (
          <li key={terrain}>
            <Picture drawing={TERRAINS[terrain]} />
            <span>
              <strong>{terrainNames[terrain]}</strong>
              <br />
              {terrainEffects[terrain]}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Legend({ elements }: { elements: readonly Element[] }): JSX.Element {
  return (
    <ul class="runes-legend">
      {elements.map((element) => (
        <li key={element}>
          <Glyph element={element} />
          <span>
            <strong>{elementNames[element]}</strong> <Recipe element={element} />{" "}
            <span class="muted">
              {componentsOf(element)
                .map((base) => elementNames[base])
                .join(" + ")}
            </span>
            <br />
            {effects[element]}
          </span>
          {TRIPLES.includes(element) && <BiomePicture element={element} />}
        </li>
      ))}
    </ul>
  );
}
