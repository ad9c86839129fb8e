import { type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { ComponentChildren, JSX } from "preact";
import {
  type Board,
  type CellPreview,
  componentsOf,
  elementOf,
  NOTHING,
  powerOf,
  vectorOf,
} from "../../src/shared/index.ts";
import { TERRAINS } from "../art/ground.ts";
import { BiomePicture, Formula, Glyph, Named, NamedList, Picture } from "../art/picture.tsx";
import { refusals } from "../runes.ts";
import { t } from "../text/arena.ts";
import { effects, elementNames, terrainEffects, terrainNames } from "../text/elements.ts";
import { castingOf, type Outlook, type Plan, type Situation } from "./plan.ts";
import { ElementEffect, RuneEffect } from "./rune-effect.tsx";

interface InsightProps {
  readonly situation: Situation;
  readonly plan: Plan;
  readonly outlook: Outlook;
}

/** In words: what the aimed spell would make, or else what lies on the picked cell. */
export function Insight({ situation, plan: { spell, target }, outlook }: InsightProps): ComponentChildren {
  if (!spell) return target !== undefined && <CellFacts situation={situation} cell={target} />;
  if (outlook.obstacle === "no_target") {
    return (
      <>
        <Named element={spell.element} /> ·{" "}
        {castingOf(situation, spell).mirrored ? t.mirrored : <ElementEffect element={spell.element} />} {t.pickTarget}
      </>
    );
  }
  if (outlook.obstacle) return <span class="bad">{refusals[outlook.obstacle]}</span>;

  const merges = outlook.previews.filter(({ outcome }) => outcome !== "laid");
  const main = merges.find(({ cell }) => cell === target) ?? merges[0] ?? outlook.previews[0];
  const laid = outlook.layings[0]?.element;
  if (!main || !laid) return refusals.invalid_target;
  const old = situation.board.runes.find(({ cell }) => cell === main.cell);
  const result = resultOf(main);
  const others = [...new Set(merges.map(resultOf))].filter((other) => other !== result);
  if (!result)
    return (
      <>
        <Glyph element={undefined} /> {t.unknown}
      </>
    );
  return (
    <>
      {old ? <Formula ingredients={[elementOf(old), laid]} result={result} /> : <Named element={laid} />} ·{" "}
      {"element" in main && <Timing {...main} />}{" "}
      <RuneEffect element={result} board={situation.board} cell={main.cell} layings={outlook.layings} />
      {others.length > 0 && (
        <>
          {" "}
          {t.alsoMakes} <NamedList elements={others} />
        </>
      )}
    </>
  );
}

function resultOf(aimed: CellPreview): Element | undefined {
  return "element" in aimed ? aimed.element : aimed.outcome === "cancelled" ? NOTHING : undefined;
}

function Timing({ countdown, power }: { countdown: number; power: number }): JSX.Element {
  return (
    <>
      <strong class={countdown === 1 ? "bad" : undefined}>{t.fires(countdown)}</strong> {power > 1 && t.power(power)}
    </>
  );
}

function CellFacts({ situation: { board }, cell }: { situation: Situation; cell: number }): JSX.Element {
  const rune = board.runes.find((each) => each.cell === cell);
  const [terrain = Terrain.GROUND, biome = NOTHING] = [board.terrain[cell], board.biomes[cell]];
  return (
    <>
      {rune && <RuneFacts rune={rune} board={board} />}
      {biome !== NOTHING && (
        <>
          <BiomePicture element={biome} /> <strong>{elementNames[biome]}</strong> · {effects[biome]}{" "}
        </>
      )}
      {(terrain !== Terrain.GROUND || (!rune && biome === NOTHING)) && (
        <>
          <Picture drawing={TERRAINS[terrain]} /> <strong>{terrainNames[terrain]}</strong> · {terrainEffects[terrain]}
        </>
      )}
    </>
  );
}

function RuneFacts({ rune, board }: { rune: Rune; board: Board }): JSX.Element {
  const element = elementOf(rune);
  const sums = componentsOf(element).map((base) => {
    const { order, creation, spirit } = vectorOf(base);
    return `${order * rune.order + creation * rune.creation + spirit * rune.spirit} ${elementNames[base]}`;
  });
  return (
    <>
      <Named element={element} /> {sums.length > 0 && `(${sums.join(" + ")})`} ·{" "}
      <Timing countdown={rune.countdown} power={powerOf(rune)} />{" "}
      <RuneEffect element={element} board={board} cell={rune.cell} />{" "}
    </>
  );
}
