import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BASES, componentsOf, ELEMENTS, oppositeOf, rankOf, TRIPLES, vectorOf } from "../../src/shared/index.ts";
import { COLOURS } from "../art/colours.ts";
import { glyphOf } from "../art/glyphs.ts";
import { Strokes } from "../art/picture.tsx";
import { elementNames } from "../text/elements.ts";
import { places } from "../text/places.ts";
import { apart, type Point, useGestures } from "../use-gestures.ts";

const SIDE = 360;
const RADIUS = 158;
const REACH = 26;
const RADIANS_PER_PX = 0.01;
/** From here no element hides another. */
const OPENING_ANGLES = { yaw: 0.22, pitch: 0.11 };
const KEY_TURNS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};
const EDGES = BASES.flatMap((one, index) =>
  BASES.slice(0, index)
    .filter((other) => other !== oppositeOf(one))
    .map((other) => [one, other] as const),
);

interface SolidProps {
  readonly first: Element | undefined;
  readonly second: Element | undefined;
  readonly result: Element | undefined;
  onPick(element: Element): void;
}

/** An octahedron. Each element sits at the middle of its components: a corner, an edge or a face. */
export function Solid({ first, second, result, onPick }: SolidProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [{ yaw, pitch }, setAngles] = useState(OPENING_ANGLES);

  function project(element: Element): Point & { depth: number } {
    const { order, creation, spirit } = vectorOf(element);
    const share = 1 / Math.max(1, rankOf(element));
    const across = (order * Math.cos(yaw) + spirit * Math.sin(yaw)) * share;
    const out = (spirit * Math.cos(yaw) - order * Math.sin(yaw)) * share;
    const up = creation * share * Math.cos(pitch) - out * Math.sin(pitch);
    const depth = creation * share * Math.sin(pitch) + out * Math.cos(pitch);
    return { x: SIDE / 2 + across * RADIUS, y: SIDE / 2 - up * RADIUS, depth };
  }

  const turn = (dx: number, dy: number): void =>
    setAngles((last) => ({ yaw: last.yaw + dx * RADIANS_PER_PX, pitch: last.pitch + dy * RADIANS_PER_PX }));
  const nodes = ELEMENTS.map((element) => ({ element, ...project(element) })).sort(
    (one, other) => one.depth - other.depth,
  );
  const gestures = useGestures({
    onDrag: ({ dx, dy }) => turn(dx, dy),
    onTap({ x, y }) {
      const scale = SIDE / (frame.current as HTMLElement).clientWidth;
      const off = (node: Point): number => apart(node, { x: x * scale, y: y * scale });
      const [nearest] = nodes.toSorted((one, other) => off(one) - off(other));
      if (nearest && off(nearest) < REACH) onPick(nearest.element);
    },
  });

  function onKeyDown(event: KeyboardEvent): void {
    const change = KEY_TURNS[event.key];
    if (!change) return;
    event.preventDefault();
    turn(...change);
  }

  const line = (from: Element, to: Element): string =>
    `M${project(from).x} ${project(from).y}L${project(to).x} ${project(to).y}`;
  const opposite = first && !second ? oppositeOf(first) : undefined;
  const lit = [first, second, result, opposite];
  return (
    <div
      ref={frame}
      class="runes-solid"
      role="application"
      aria-label={places.model}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys turn it
      tabIndex={0}
      {...gestures}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        <circle class="runes-orbit" cx={SIDE / 2} cy={SIDE / 2} r={RADIUS} />
        {TRIPLES.filter((face) => project(face).depth > 0).map((face) => (
          <polygon
            key={face}
            points={componentsOf(face)
              .map(project)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
            fill={COLOURS[face]}
            opacity={lit.includes(face) ? 0.3 : 0.12}
          />
        ))}
        {EDGES.map(([one, other]) => (
          <path
            key={one + other}
            class="runes-edge"
            d={line(one, other)}
            data-far={project(one).depth + project(other).depth < -0.3}
          />
        ))}
        {first && opposite && <path class="runes-through" d={line(first, opposite)} />}
        {first && second && (
          <path class="runes-join" d={result ? line(first, result) + line(second, result) : line(first, second)} />
        )}
        {nodes
          .toSorted((one, other) => Number(lit.includes(one.element)) - Number(lit.includes(other.element)))
          .map(({ element, x, y, depth }) => {
            const isLit = lit.includes(element);
            const scale = isLit ? 1.2 : 0.85 + depth * 0.3;
            return (
              <g
                key={element}
                transform={`translate(${x} ${y})`}
                opacity={isLit ? 1 : Math.min(1, 0.85 + depth / 2) * (first ? 0.45 : 0.75) + 0.15}
              >
                {element === result && <circle class="runes-join" r="25" />}
                <g transform={`scale(${scale}) translate(-16 -16)`}>
                  <Strokes drawing={glyphOf(element)} />
                </g>
                {(isLit || (!first && (depth > 0.05 || (rankOf(element) === 1 && depth > -0.6)))) && (
                  <text y={16 * scale + 9}>{elementNames[element]}</text>
                )}
              </g>
            );
          })}
      </svg>
    </div>
  );
}
