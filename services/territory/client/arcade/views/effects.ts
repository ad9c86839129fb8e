import { clamp, type Happening, type Point } from "../../../src/shared/index.ts";
import { type Brush, HEIGHT, WIDTH } from "./brush.ts";

const LOOKS: Readonly<Record<Happening["kind"], { colour: string; sparks: number; ring: number; shake: number }>> = {
  gain: { colour: "#fbe7a9", sparks: 9, ring: 24, shake: 0 },
  defeat: { colour: "#bda2ff", sparks: 16, ring: 38, shake: 2 },
  hit: { colour: "#ffffff", sparks: 3, ring: 0, shake: 0 },
  power: { colour: "#8cf0ff", sparks: 28, ring: 520, shake: 5 },
  setback: { colour: "#c9f0ff", sparks: 28, ring: 110, shake: 6 },
  mistake: { colour: "#ff7a74", sparks: 24, ring: 80, shake: 9 },
};
const LIFE_TICKS = 36;

interface Burst extends Point {
  readonly kind: Happening["kind"];
  readonly points: number;
  readonly spin: number;
  age: number;
}

/** Sparks, rings, rising points and the shaking of the screen. None of it touches the game. */
export class Effects {
  #bursts: Burst[] = [];
  shake = 0;

  add({ kind, points }: Pick<Happening, "kind" | "points">, { x, y }: Point): void {
    this.#bursts.push({ kind, points, x, y, spin: Math.random() * Math.PI, age: 0 });
    this.shake = Math.max(this.shake, LOOKS[kind].shake);
  }

  tick(): void {
    this.#bursts = this.#bursts.filter((burst) => ++burst.age < LIFE_TICKS);
    this.shake = Math.max(0, this.shake - 0.5);
  }

  /** When calm, only the points and the mark of a mistake are left, and they keep still. */
  draw({ pen }: Brush, isCalm: boolean): void {
    pen.font = "700 15px 'Figtree Variable', sans-serif";
    pen.textAlign = "center";
    for (const burst of this.#bursts) {
      const { colour, sparks, ring } = LOOKS[burst.kind];
      const life = burst.age / LIFE_TICKS;
      const spread = isCalm ? 0.3 : 1 - (1 - life) ** 3;
      pen.globalAlpha = 1 - life * life;
      pen.fillStyle = colour;
      pen.strokeStyle = colour;
      if (burst.kind === "mistake") {
        pen.lineWidth = 12;
        pen.strokeRect(0, 0, WIDTH, HEIGHT);
      }
      if (!isCalm) {
        pen.lineWidth = 4 * (1 - spread) + 0.3;
        pen.beginPath();
        pen.arc(burst.x, burst.y, ring * spread, 0, 2 * Math.PI);
        pen.stroke();
        for (let spark = 0; spark < sparks; spark++) {
          const angle = burst.spin + spark * 2.4;
          const reach = spread * (12 + ((spark * 37) % (2 * sparks + 9)));
          const size = 4 * (1 - life);
          pen.fillRect(burst.x + Math.cos(angle) * reach, burst.y + Math.sin(angle) * reach + 14 * life, size, size);
        }
      }
      if (burst.points === 0) continue;
      const [x, y] = [clamp(burst.x, 18, WIDTH - 18), Math.max(16, burst.y - 10 - 22 * spread)];
      pen.strokeStyle = "#080c20";
      pen.lineWidth = 3;
      pen.strokeText(`+${burst.points}`, x, y);
      pen.fillText(`+${burst.points}`, x, y);
    }
    pen.globalAlpha = 1;
  }
}
