import type { Combination, Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton, Loaded, Meter, Screen } from "#kit";
import { combine, componentsOf, oppositeOf, rankOf } from "../../src/shared/index.ts";
import { ElementGrid, PICKING_ORDER } from "../arena/element-grid.tsx";
import { Formula, Glyph, Named, NamedList } from "../art/picture.tsx";
import { runes } from "../runes.ts";
import { t } from "../text/arena.ts";
import { effects } from "../text/elements.ts";
import { places } from "../text/places.ts";
import "./codex.css";
import { Solid } from "./solid.tsx";

const PAGE = 40;

export default function CodexScreen(): JSX.Element {
  const codex = runes.useView("getCodex", {});
  const [[first, second], setPicked] = useState<readonly Element[]>([]);
  const known = codex.value?.entries.flatMap(({ combination }) => combination ?? []).toReversed() ?? [];
  const pick = (element: Element): void => setPicked(first && !second ? [first, element] : [element]);

  const pair = first && second && [first, second];
  /** What two elements make on their own, once the player has seen it happen. */
  const found = (one: Element, other: Element): Element | undefined =>
    known.find(
      ({ ingredients, result }) =>
        ingredients.toSorted().join() === [one, other].toSorted().join() && result === combine(ingredients),
    )?.result;
  const hasMade = (element: Element): boolean => known.some(({ result }) => result === element);
  const result = first && second && found(first, second);

  function badgeOf(element: Element): JSX.Element | undefined {
    const made = first && !second ? found(first, element) : undefined;
    return (
      made && (
        <span class="runes-makes">
          ›<Glyph element={made} />
        </span>
      )
    );
  }

  return (
    <Screen
      title={places.codex}
      back="/runes"
      actions={<LinkButton href="/runes/sandbox">{places.sandbox}</LinkButton>}
    >
      <div class="runes-codex">
        <div class="panel">
          <Solid first={first} second={second} result={result} onPick={pick} />
          <p class="small muted">{places.modelAbout}</p>
        </div>
        <div class="panel stack">
          <div class="runes-reading" role="status">
            {!first && <p>{places.pickFirst}</p>}
            {first && !second && (
              <>
                <p>
                  <Named element={first} />
                  {rankOf(first) > 1 && hasMade(first) && (
                    <span class="small">
                      {" "}
                      · {places.madeOf} <NamedList elements={componentsOf(first)} />
                    </span>
                  )}
                </p>
                <p class="small">
                  {effects[first]} {places.opposite} <Named element={oppositeOf(first)} />
                </p>
                <p class="small muted">{places.pickSecond}</p>
              </>
            )}
            {pair && (
              <>
                <p>
                  <Formula ingredients={pair} result={result} />
                </p>
                <p class="small">{result ? effects[result] : t.unknown}</p>
                <p class={result ? "small good" : "small muted"}>{result ? places.found : places.notFound}</p>
              </>
            )}
          </div>
          <ElementGrid elements={PICKING_ORDER} picked={[first, second]} badgeOf={badgeOf} onPick={pick} />
          <Button kind="quiet" disabled={!first} onClick={() => setPicked([])}>
            {places.clear}
          </Button>
        </div>
      </div>
      <section class="panel stack">
        <h2>{places.discoveries}</h2>
        <Loaded from={codex}>
          {({ pairsFound, pairsTotal }) => (
            <>
              <p>{places.pairs(pairsFound, pairsTotal)}</p>
              <Meter label={places.discoveries} value={pairsFound} max={pairsTotal} />
              <Discoveries key={first} known={known} about={first} />
            </>
          )}
        </Loaded>
      </section>
    </Screen>
  );
}

function Discoveries({ known, about }: { known: readonly Combination[]; about: Element | undefined }): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const listed = known.filter(({ ingredients, result }) => !about || result === about || ingredients.includes(about));
  if (listed.length === 0) return <p class="muted">{known.length > 0 ? places.noneWith : places.noDiscoveries}</p>;
  return (
    <>
      <ul class="runes-discoveries">
        {listed.slice(0, count).map((combination) => (
          <li key={`${combination.ingredients} ${combination.result}`}>
            <Formula {...combination} />
          </li>
        ))}
      </ul>
      {listed.length > count && <Button onClick={() => setCount(count + PAGE)}>{places.more}</Button>}
    </>
  );
}
