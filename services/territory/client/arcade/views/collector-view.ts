import { Twist } from "@orrery/protocol/territory/v1/play";
import {
  type CollectorRun,
  collector,
  type Foe,
  FULL_CHARGE,
  gustOf,
  PIXEL,
  toughened,
} from "../../../src/shared/collector/index.ts";
import { isOnBeat } from "../../../src/shared/index.ts";
import diver from "../art/diver.svg";
import drifter from "../art/drifter.svg";
import gunner from "../art/gunner.svg";
import leviathan from "../art/leviathan.svg";
import shipPicture from "../art/ship.svg";
import shot from "../art/shot.svg";
import star from "../art/star.svg";
import weaver from "../art/weaver.svg";
import { type Brush, HEIGHT, type Pen, paintGlow, paintSky, scatter, WIDTH } from "./brush.ts";
import { drawClockwork, drawMotes, paintClimate } from "./climates.ts";
import type { View } from "./view.ts";

const FOES = { drifter, weaver, gunner, diver, leviathan };
const FLINCH_TICKS = 5;

function paintSpace(pen: Pen): void {
  paintSky(pen, ["#0a0a26", "#10143c", "#081a34"]);
  paintGlow(pen, 60, 120, 200, "#8a3fb050");
  paintGlow(pen, 310, 300, 210, "#1780a648");
  pen.strokeStyle = "#e6bd6226";
  for (const radius of [250, 330, 410]) {
    pen.beginPath();
    pen.arc(70, HEIGHT + 130, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
  paintGlow(pen, 70, HEIGHT + 130, 250, "#6fb8ffcc");
  pen.fillStyle = "#0d1d48";
  pen.beginPath();
  pen.arc(70, HEIGHT + 130, 185, 0, 2 * Math.PI);
  pen.fill();
}

function drawRushingStars({ pen, time }: Brush): void {
  pen.fillStyle = "#cfe0ff70";
  for (let index = 0; index < 26; index++) {
    const speed = 0.6 + 2.4 * scatter(index + 70);
    pen.fillRect(scatter(index + 30) * WIDTH, (scatter(index + 50) * HEIGHT + time * speed) % HEIGHT, 1, 2.5 * speed);
  }
}

function drawFoe(brush: Brush, run: CollectorRun, foe: Foe): void {
  const [x, y] = [foe.x / PIXEL, foe.y / PIXEL];
  const flinch = run.tick - foe.hitTick < FLINCH_TICKS;
  const turn = foe.kind === "drifter" ? brush.time / 50 + x : -foe.vx / 120;
  const scale = flinch ? 0.86 : 0.97 + 0.03 * brush.wave(40, x / 90);
  brush.sprite(FOES[foe.kind], x, y, (2.7 * foe.radius) / PIXEL, { turn, scale, alpha: flinch ? 0.6 : 1 });
  if (foe.kind !== "leviathan") return;
  brush.pen.fillStyle = "#080c20";
  brush.pen.fillRect(x - 41, y - 59, 82, 6);
  brush.pen.fillStyle = "#ff9a94";
  brush.pen.fillRect(x - 40, y - 58, (80 * foe.health) / toughened(run, run.rules.leviathanHealth), 4);
}

function drawShip(brush: Brush, { ship, shieldTicks, charge, twist }: CollectorRun): void {
  const [x, y] = [ship.x / PIXEL, ship.y / PIXEL];
  if (twist === Twist.ECHO) brush.sprite(shipPicture, WIDTH - x, y, 48, { turn: -ship.vx / 280, alpha: 0.35 });
  brush.disc(x - ship.vx / 14, y + 20, 6 + 1.5 * brush.wave(7), "#ff9d4a99");
  brush.disc(x - ship.vx / 16, y + 18, 3.5 + brush.wave(5), "#fff2c2");
  if (charge === FULL_CHARGE) brush.disc(x, y, 27 + 2 * brush.wave(50), "#8cf0ff24");
  if (shieldTicks > 0) brush.disc(x, y, 30, "#ff9a9450");
  brush.sprite(shipPicture, x, y, 48, { turn: ship.vx / 280, alpha: shieldTicks > 0 ? 0.6 : 1 });
}

export const collectorView: View<CollectorRun> = {
  simulation: collector,
  pictures: [...Object.values(FOES), shipPicture, shot, star],
  project: (_, { x, y }) => ({ x: x / PIXEL, y: y / PIXEL }),
  cue: ({ foes: [first] }) => (first?.kind === "leviathan" && first.vy > 0 ? "leviathan" : undefined),
  charge: ({ charge }) => charge / FULL_CHARGE,

  draw(brush, run) {
    const { pen } = brush;
    brush.backdrop((backdrop) => {
      paintSpace(backdrop);
      paintClimate(backdrop, run.twist);
    });
    drawMotes(brush, run.twist, run.twist === Twist.SAND ? 2 * Math.sign(gustOf(run)) : 1);
    if (run.twist === Twist.CLOCKWORK) drawClockwork(brush, isOnBeat(run.tick));
    if (brush.time > 0) drawRushingStars(brush);
    pen.beginPath();
    for (const { x, y, vx, vy } of run.bolts) {
      pen.moveTo(x / PIXEL, y / PIXEL);
      pen.lineTo((x - vx) / PIXEL, (y - vy) / PIXEL);
    }
    Object.assign(pen, { strokeStyle: "#aef6ff", lineWidth: 3, lineCap: "round" });
    pen.stroke();
    for (const { x, y } of run.stars) brush.sprite(star, x / PIXEL, y / PIXEL, 34, { turn: brush.time / 25 });
    for (const foe of run.foes) drawFoe(brush, run, foe);
    for (const { x, y } of run.shots) brush.sprite(shot, x / PIXEL, y / PIXEL, 22);
    drawShip(brush, run);
  },
};
