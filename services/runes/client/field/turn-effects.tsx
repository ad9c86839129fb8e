import type { Mage } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Merge, TurnReport } from "@orrery/protocol/runes/v1/report";
import type { JSX } from "preact";
import { COLOURS } from "../art/colours.ts";
import { glyphOf } from "../art/glyphs.ts";
import { Strokes } from "../art/picture.tsx";
import { signed } from "../text/signed.ts";
import "./effects.css";
import { Fusion } from "./fusion.tsx";
import { areaOf, middleOf, moveTo } from "./geometry.ts";

/** More at once could not be followed. */
const MAX_FUSIONS = 2;

interface TurnEffectsProps {
  readonly report: TurnReport;
  /** The most telling first. */
  readonly merges: readonly Merge[];
  readonly mages: readonly Mage[];
  readonly size: number;
}

/** Spells fly, runes merge, runes fire, and then the blows are counted. The style sheet keeps the time. */
export function TurnEffects({ report, merges, mages, size }: TurnEffectsProps): JSX.Element {
  return (
    <g class="runes-effects">
      {report.casts.map(({ seat, element, origin, target, cells }) => {
        const [from, to] = [middleOf(origin, size), middleOf(target, size)];
        return (
          <g key={seat} style={{ color: COLOURS[element] }}>
            <path
              class="runes-bolt"
              pathLength="1"
              d={`M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${Math.min(from.y, to.y) - 40} ${to.x} ${to.y}`}
            />
            <path class="runes-landing" d={areaOf(cells, size)} />
          </g>
        );
      })}
      <path class="runes-blast" style={{ color: COLOURS[Element.WATER] }} d={areaOf(report.washed, size)} />
      {report.firings.map(({ element, cells, reached }) => (
        <g key={element} style={{ color: COLOURS[element] }}>
          <path class="runes-blast" d={areaOf([...cells, ...reached], size)} />
          {cells.map((cell) => (
            <g key={cell} transform={moveTo(cell, size)}>
              <g class="runes-burst">
                <Strokes drawing={glyphOf(element)} />
              </g>
            </g>
          ))}
        </g>
      ))}
      {merges.slice(0, MAX_FUSIONS).map(({ combination, cells }) => {
        const cell = cells.find((each) => mages.some((mage) => mage.cell === each)) ?? (cells[0] as number);
        return combination && <Fusion key={cell} {...combination} cell={cell} size={size} />;
      })}
      {mages.map(({ seat, cell }) => {
        const hit = report.hits.find((each) => each.seat === seat);
        const bump = report.pushes.find((each) => each.seat === seat)?.damage ?? 0;
        const change = (hit?.healed ?? 0) - (hit?.damage ?? 0) - bump;
        return (
          change !== 0 && (
            <text key={`health ${seat}`} class="runes-blow" data-good={change > 0} {...middleOf(cell, size)}>
              {signed(change)}
            </text>
          )
        );
      })}
    </g>
  );
}
