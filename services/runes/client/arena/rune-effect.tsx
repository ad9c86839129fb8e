import { Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { ComponentChildren, JSX } from "preact";
import { type Blow, type Board, blowsOf, type Laying, newArena, STILL } from "../../src/shared/index.ts";
import { t as arenaWords } from "../text/arena.ts";
import { effects, sideEffects } from "../text/elements.ts";
import { t } from "../text/forecast.ts";
import { signed } from "../text/signed.ts";

const BARE = { size: 3, middle: 4 };
const BARE_GROUND = newArena(BARE.size, new Uint8Array(BARE.size ** 2).fill(terrainToNumber(Terrain.GROUND)), []);

interface RuneEffectProps {
  readonly element: Element;
  readonly board: Board;
  readonly cell: number;
  /** What the plan adds to the board. */
  readonly layings?: readonly Laying[];
}

/** What this very rune will do, at its power and on its ground. */
export function RuneEffect({ element, board, cell, layings }: RuneEffectProps): JSX.Element {
  return (
    <>
      <Blows blows={blowsOf(board, cell, layings)} /> {sideEffects[element] ?? effects[element]}
    </>
  );
}

/** What an element does before it is aimed. */
export function ElementEffect({ element }: { element: Element }): ComponentChildren {
  if (sideEffects[element]) return effects[element];
  const layings = [{ cell: BARE.middle, seat: 0, element, delay: 1, push: STILL }];
  return <RuneEffect element={element} board={BARE_GROUND} cell={BARE.middle} layings={layings} />;
}

function Blows({ blows }: { blows: readonly Blow[] }): JSX.Element | null {
  const [first] = blows;
  if (!first) return null;
  const changes = blows.map(({ healthChange }) => healthChange);
  const [worst, best] = [Math.min(...changes), Math.max(...changes)];
  const health = `${worst === best ? signed(worst) : t.range(signed(best), signed(worst))} ♥`;
  const parts = [(first.ward === 0 || worst !== 0) && health, first.ward > 0 && arenaWords.ward(first.ward)];
  return (
    <>
      <strong>{parts.filter(Boolean).join(", ")}</strong> {t.reach(blows.length)}
    </>
  );
}
