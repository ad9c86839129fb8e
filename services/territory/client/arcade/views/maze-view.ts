import type { Point } from "../../../src/shared/index.ts";
import {
  CELL,
  centreOf,
  compassWay,
  DX,
  DY,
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
import type { View } from "./view.ts";

const SPIRITS = { hunter, ambusher, warden };
const MARGIN = 9;
/** A fright that is about to end shows the spirit's own face through it. */
const FADING_TICKS = 90;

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

function paintMaze(pen: Pen, layout: Layout): void {
  const half = cellSize(layout) / 2;
  const walls = new Path2D();
  paintSky(pen, ["#0d1238", "#0b1c3a"]);
  paintGlow(pen, 90, 130, 230, "#5b3fb045");
  paintGlow(pen, 280, 380, 230, "#17809640");
  for (let cell = 0; cell < layout.size; cell++) {
    const { x, y } = middleOf(layout, cell);
    pen.fillStyle = `rgb(150 170 255 / ${0.02 + 0.06 * scatter(cell)})`;
    pen.fillRect(x - half + 1, y - half + 1, 2 * half - 2, 2 * half - 2);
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

  draw(brush, run, { compass }) {
    const { layout, player } = run;
    const size = cellSize(layout);
    brush.backdrop((pen) => paintMaze(pen, layout));
    if (compass) drawCompassWay(brush, run);
    for (const cell of run.orbs) {
      const { x, y } = middleOf(layout, cell);
      brush.sprite(orb, x, y, size * 0.8, { scale: 0.9 + 0.1 * brush.wave(80, cell) });
    }
    for (const cell of run.lanterns) {
      const { x, y } = middleOf(layout, cell);
      brush.sprite(lantern, x, y, size, { turn: 0.15 * brush.wave(110, cell) });
    }
    for (const spirit of run.spirits) drawSpirit(brush, run, spirit);
    const { x, y } = project(run, placeOf(layout, player));
    const turn = player.isMoving ? -0.3 * DX[player.heading] : 0;
    brush.sprite(wisp, x, y, size * 1.4, { turn, scale: 0.96 + 0.04 * brush.wave(player.isMoving ? 14 : 60) });
  },
};
