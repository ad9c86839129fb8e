import { Twist } from "@orrery/protocol/territory/v1/play";
import { isOnBeat, type Point, TICKS_PER_SECOND } from "../../../src/shared/index.ts";
import {
  CELL,
  centreOf,
  compassWay,
  DX,
  DY,
  floodedRows,
  HOP_TICKS,
  type Layout,
  type MazeRun,
  maze,
  placeOf,
  type Spirit,
} from "../../../src/shared/maze/index.ts";
import ambusher from "../art/ambusher.svg";
import frightened from "../art/frightened.svg";
import hunter from "../art/hunter.svg";
import lantern from "../art/lantern.svg";
import orb from "../art/orb.svg";
import warden from "../art/warden.svg";
import wisp from "../art/wisp.svg";
import { type Brush, HEIGHT, type Pen, paintGlow, paintSky, scatter, WIDTH } from "./brush.ts";
import { drawClockwork, drawMotes, paintClimate } from "./climates.ts";
import { drawDarkness, drawFlood, paintDune } from "./maze-twists.ts";
import type { View } from "./view.ts";

const SPIRITS = { hunter, ambusher, warden };
const MARGIN = 9;
/** A fright that is about to end shows the spirit's own face through it. */
const FADING_TICKS = 90;
const FLIGHT_TICKS = 12;
/** In cells. */
const LAMPLIGHT = 3;

const cellSize = ({ columns, rows }: Layout): number =>
  Math.min((WIDTH - 2 * MARGIN) / columns, (HEIGHT - 2 * MARGIN) / rows);

function project({ layout }: Pick<MazeRun, "layout">, { x, y }: Point): Point {
  const size = cellSize(layout);
  return {
    x: WIDTH / 2 + (x / CELL - layout.columns / 2) * size,
    y: HEIGHT / 2 + (y / CELL - layout.rows / 2) * size,
  };
}

const middleOf = (layout: Layout, cell: number): Point => project({ layout }, centreOf(layout, cell));

function paintMaze(pen: Pen, { layout, dunes, twist }: MazeRun): void {
  const half = cellSize(layout) / 2;
  const walls = new Path2D();
  paintSky(pen, ["#0d1238", "#0b1c3a"]);
  paintGlow(pen, 90, 130, 230, "#5b3fb045");
  paintGlow(pen, 280, 380, 230, "#17809640");
  for (let cell = 0; cell < layout.size; cell++) {
    const { x, y } = middleOf(layout, cell);
    pen.fillStyle = `rgb(150 170 255 / ${0.02 + 0.06 * scatter(cell)})`;
    pen.fillRect(x - half + 1, y - half + 1, 2 * half - 2, 2 * half - 2);
    if (dunes.has(cell)) paintDune(pen, { x, y }, half);
    for (const way of [0, 1, 2, 3] as const) {
      if (layout.isOpen(cell, way)) continue;
      walls.moveTo(x + (DX[way] - DY[way]) * half, y + (DY[way] - DX[way]) * half);
      walls.lineTo(x + (DX[way] + DY[way]) * half, y + (DY[way] + DX[way]) * half);
    }
  }
  pen.lineCap = "round";
  const coats = [
    ["#03051699", 10, 3],
    ["#323f8c", 8, -3],
    ["#6f83dd", 5, -1],
    ["#cfdaff", 1.2, -0.5],
  ] as const;
  for (const [colour, width, drop] of coats) {
    pen.translate(0, drop);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(walls);
  }
  pen.translate(0, -coats.reduce((sum, [, , drop]) => sum + drop, 0));
  paintClimate(pen, twist);
}

function drawCompassWay(brush: Brush, run: MazeRun): void {
  const { pen } = brush;
  pen.save();
  pen.beginPath();
  for (const { x, y } of compassWay(run).map((cell) => middleOf(run.layout, cell))) pen.lineTo(x, y);
  Object.assign(pen, { strokeStyle: "#e6bd62", lineWidth: 4, lineCap: "round", lineDashOffset: -brush.time / 2 });
  pen.setLineDash([0.1, cellSize(run.layout) / 4]);
  pen.stroke();
  pen.restore();
}

/** A firefly is seen to fly from the cell that it left. */
function orbPlace({ layout, hops, tick }: MazeRun, cell: number): Point {
  const [to, from] = [middleOf(layout, cell), middleOf(layout, hops.get(cell) ?? cell)];
  const left = Math.max(0, 1 - (tick % HOP_TICKS) / FLIGHT_TICKS);
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

function drawSpirit(brush: Brush, run: MazeRun, spirit: Spirit): void {
  const size = cellSize(run.layout) * 1.05;
  const { x, y: ground } = project(run, placeOf(run.layout, spirit));
  const y = ground + 2 * brush.wave(50, spirit.home);
  const isAsleep = spirit.sleepTicks > 0;
  const fright = Math.min(1, spirit.frightTicks / FADING_TICKS);
  const pose = { turn: isAsleep ? 0 : 0.14 * DX[spirit.heading], scale: isAsleep ? 0.75 : 1 };
  const alpha = isAsleep ? 0.4 : 1;
  if (fright < 1) brush.sprite(SPIRITS[spirit.nature], x, y, size, { ...pose, alpha });
  if (fright > 0) brush.sprite(frightened, x, y, size, { ...pose, alpha: alpha * fright });
}

export const mazeView: View<MazeRun> = {
  simulation: maze,
  pictures: [hunter, ambusher, warden, frightened, lantern, orb, wisp],
  project,
  cue: ({ tick, lastWaveTick }) => (lastWaveTick > 0 && tick - lastWaveTick < TICKS_PER_SECOND ? "orbs" : undefined),

  draw(brush, run, { compass }) {
    const { layout, player, twist } = run;
    const size = cellSize(layout);
    const place = project(run, placeOf(layout, player));
    brush.backdrop((pen) => paintMaze(pen, run));
    drawMotes(brush, twist);
    if (twist === Twist.TIDE) drawFlood(brush, HEIGHT / 2 + (layout.rows / 2 - floodedRows(run)) * size);
    if (twist === Twist.CLOCKWORK) drawClockwork(brush, isOnBeat(run.tick));
    if (twist === Twist.FOREST) drawDarkness(brush, place, LAMPLIGHT * size);
    if (compass) drawCompassWay(brush, run);
    for (const cell of run.orbs) {
      const { x, y } = orbPlace(run, cell);
      brush.sprite(orb, x, y, size * 0.8, { scale: 0.9 + 0.1 * brush.wave(80, cell) });
    }
    for (const cell of run.lanterns) {
      const { x, y } = middleOf(layout, cell);
      brush.sprite(lantern, x, y, size, { turn: 0.15 * brush.wave(110, cell) });
    }
    for (const spirit of run.spirits) drawSpirit(brush, run, spirit);
    const { x, y } = place;
    const turn = player.isMoving ? -0.3 * DX[player.heading] : 0;
    if (twist === Twist.ECHO) brush.sprite(wisp, WIDTH - x, y, size * 1.4, { turn: -turn, scale: 0.75, alpha: 0.4 });
    brush.sprite(wisp, x, y, size * 1.4, { turn, scale: 0.96 + 0.04 * brush.wave(player.isMoving ? 14 : 60) });
  },
};
