import type { JSX } from "preact";

export type Mood = "calm" | "glad" | "sorry";

export const OUTLINE = "#1a1433";

interface FeatureProps {
  readonly mood: Mood;
  readonly y: number;
}

/** Two eyes and their brows, `apart` from the middle of a face that is 100 wide. */
export function Eyes(props: FeatureProps & { apart: number; size: number; iris: string; brow: string }): JSX.Element {
  const { mood, y, apart, size, iris, brow } = props;
  const tilt = { calm: 0, glad: -1, sorry: -4 }[mood];
  return (
    <>
      {[-1, 1].map((side) => (
        <g key={side} transform={`translate(${50 + side * apart} ${y}) scale(${side} 1)`} fill="none">
          <path
            d={`M${-size} ${tilt - size - 3}Q0 ${-size - 6} ${size + 1} ${-size - 2}`}
            stroke={brow}
            stroke-width="2.4"
          />
          {mood === "glad" ? (
            <path d={`M${-size} 1Q0 ${-1.5 * size} ${size} 1`} stroke-width="2.4" />
          ) : (
            <g class="territory-blink" stroke="none">
              <ellipse rx={size} ry={1.15 * size} fill="#fff" stroke={OUTLINE} stroke-width="1" />
              <circle cy="0.6" r={0.72 * size} fill={iris} />
              <circle cy="0.6" r={0.4 * size} fill={OUTLINE} />
              <circle cx={-0.3 * size * side} cy={-0.3 * size} r={0.24 * size} fill="#fff" />
            </g>
          )}
        </g>
      ))}
    </>
  );
}

export function Mouth({ mood, y }: FeatureProps): JSX.Element {
  if (mood === "glad") return <path d={`M42 ${y - 1}h16c-1 10-15 10-16 0z`} fill="#a8324a" />;
  const line = mood === "calm" ? `M43 ${y}q7 6 14 0` : `M45 ${y + 3}q5-4 10 0`;
  return <path d={line} fill="none" stroke-width="2" />;
}
