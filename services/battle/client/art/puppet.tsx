import type { JSX } from "preact";
import type { Figure } from "./drawing.ts";
import "./puppet.css";
import { Sketch } from "./sketch.tsx";

const CANVAS = "-100 0 200 200";
const PARTS = ["back", "body", "head", "arm"] as const;

export type Pose = "idle" | "wound-up" | "guarding" | "dazed";

/** A Leader's figure, which breathes. */
export function Puppet({ figure, pose = "idle" }: { figure: Figure; pose?: Pose }): JSX.Element {
  const [x, y] = figure.pivot;
  return (
    <span
      class="battle-puppet"
      data-pose={pose}
      data-floats={figure.floats}
      style={{ "--pivot": `${50 + x / 2}% ${y / 2}%`, "--wind-up": `${figure.windUp}deg` }}
    >
      {PARTS.map((part) => figure[part] && <Sketch key={part} part={part} shapes={figure[part]} canvas={CANVAS} />)}
    </span>
  );
}
