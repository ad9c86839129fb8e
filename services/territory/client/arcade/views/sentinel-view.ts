import { Twist } from "@orrery/protocol/territory/v1/play";
import {
  BEACONS,
  beaconDistance,
  isHidden,
  METRE,
  type SentinelRun,
  sentinel,
  ticksToWave,
  WAVE_WARNING_TICKS,
} from "../../../src/shared/sentinel/index.ts";
import beacon from "../art/beacon.svg";
import beaconLit from "../art/beacon-lit.svg";
import colossus from "../art/colossus.svg";
import gaze from "../art/gaze.svg";
import runner from "../art/runner.svg";
import { type Brush, HEIGHT, type Pen, paintGlow, paintSky, scatter, WIDTH } from "./brush.ts";
import { drawMotes, paintClimate } from "./climates.ts";
import { drawDial, drawThickets, drawWave, FEET, groundAt, HORIZON, MIDDLE, scaleAt, VERGE } from "./sentinel-road.ts";
import type { Cue, View } from "./view.ts";

const FLAGSTONE = 2 * METRE;
const TURNING_BACK_TICKS = 14;

function fillShape(pen: Pen, colour: string | CanvasGradient, corners: readonly (readonly [number, number])[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.fill();
}

function paintValley(pen: Pen): void {
  paintSky(pen, ["#090d2a", "#262a6b", "#8a5596"], HORIZON);
  paintGlow(pen, 300, 70, 70, "#fbe7a955");
  pen.fillStyle = "#fbf0cf";
  pen.beginPath();
  pen.arc(300, 70, 17, 0, 2 * Math.PI);
  pen.fill();
  for (const [range, colour] of ["#3b3478", "#23255a"].entries()) {
    const peak = (index: number): number => (index % 2 ? 70 - 34 * range : 14) * (0.5 + scatter(index + 20 * range));
    const peaks = Array.from({ length: 13 }, (_, index) => [index * 30, HORIZON - peak(index)] as const);
    fillShape(pen, colour, [[0, HORIZON], ...peaks, [WIDTH, HORIZON]]);
  }
  const fade = (far: string, near: string): CanvasGradient => {
    const gradient = pen.createLinearGradient(0, HORIZON, 0, HEIGHT);
    gradient.addColorStop(0, far);
    gradient.addColorStop(1, near);
    return gradient;
  };
  pen.fillStyle = fade("#1c2c52", "#0a1c26");
  pen.fillRect(0, HORIZON, WIDTH, HEIGHT - HORIZON);
  const edge = (VERGE * (HEIGHT - HORIZON)) / (FEET - HORIZON);
  fillShape(pen, fade("#7a6aa8", "#39406f"), [
    [MIDDLE, HORIZON],
    [MIDDLE + edge, HEIGHT],
    [MIDDLE - edge, HEIGHT],
  ]);
}

function drawRoad(brush: Brush, run: SentinelRun): void {
  const { pen } = brush;
  const first = Math.floor(run.distance / FLAGSTONE) - 1;
  pen.beginPath();
  for (let row = first; row < first + 14; row++) {
    const [near, far] = [scaleAt(row * FLAGSTONE - run.distance), scaleAt((row + 1) * FLAGSTONE - run.distance)];
    pen.moveTo(MIDDLE - VERGE * near, groundAt(near));
    pen.lineTo(MIDDLE + VERGE * near, groundAt(near));
    for (const across of row % 2 ? [-0.5, 0.5] : [0]) {
      pen.moveTo(MIDDLE + across * VERGE * near, groundAt(near));
      pen.lineTo(MIDDLE + across * VERGE * far, groundAt(far));
    }
  }
  Object.assign(pen, { strokeStyle: "#12163a66", lineWidth: 1.2 });
  pen.stroke();
}

function drawBeacons(brush: Brush, run: SentinelRun): void {
  for (let number = BEACONS; number >= 0; number--) {
    // Set a little beyond its mark, so that the runner sees it catch.
    const ahead = beaconDistance(run.rules, number) - run.distance + 3 * METRE;
    if (ahead < -4 * METRE) return;
    const scale = scaleAt(ahead);
    for (const side of [-1, 1]) {
      const picture = number <= run.beaconsLit ? beaconLit : beacon;
      brush.sprite(picture, MIDDLE + side * (VERGE + 22) * scale, groundAt(scale) - 56 * scale, 120, { scale });
    }
  }
}

/** From 0, looking away, to 1, looking at the runner. A feint starts just as a real turn does. */
function facing({ gaze: { phase, elapsed, isFeint }, rules, tick }: SentinelRun): number {
  if (phase !== "away") return phase === "watching" ? 1 : elapsed / rules.warningTicks;
  return tick === elapsed ? 0 : (isFeint ? 0.5 : 1) * Math.max(0, 1 - elapsed / TURNING_BACK_TICKS);
}

function drawSentinel(brush: Brush, run: SentinelRun): void {
  const { pen } = brush;
  const scale = 0.62 + (0.3 * run.distance) / beaconDistance(run.rules, BEACONS);
  const middle = HORIZON + 14 - 125 * scale;
  const eyeLevel = middle - 41 * scale;
  const turned = facing(run);
  for (const side of run.twist === Twist.SAND ? [-1, 1] : []) {
    brush.sprite(colossus, MIDDLE + side * (105 + 5 * brush.wave(90, side)), middle, 250, { scale, alpha: 0.22 });
  }
  brush.sprite(colossus, MIDDLE, middle, 250, { scale });
  if (run.gaze.phase !== "away") {
    const isWatching = run.gaze.phase === "watching";
    const sweep = MIDDLE + (1 - turned) * 420;
    const beam = [
      [MIDDLE + (1 - turned) * 40 * scale, eyeLevel],
      [sweep + 170, HEIGHT],
      [sweep - 170, HEIGHT],
    ] as const;
    fillShape(pen, isWatching ? "#ff4a4a59" : "#ffc24a47", beam);
  }
  if (turned === 0) return;
  pen.save();
  pen.beginPath();
  pen.arc(MIDDLE, eyeLevel, 45 * scale, 0, 2 * Math.PI);
  pen.clip();
  brush.sprite(gaze, MIDDLE + (1 - turned) * 58 * scale, eyeLevel, 90, { scale });
  pen.restore();
}

function drawRunner(brush: Brush, run: SentinelRun): void {
  const { distance, speed, rules } = run;
  const stride = (Math.sin((distance / METRE) * 4) * speed) / rules.topSpeed;
  brush.pen.fillStyle = "#05071a80";
  brush.pen.beginPath();
  brush.pen.ellipse(MIDDLE, FEET + 2, 24, 7, 0, 0, 2 * Math.PI);
  brush.pen.fill();
  for (const side of [-1, 1]) brush.disc(MIDDLE + 8 * side, FEET - 4 - 9 * Math.max(0, side * stride), 6, "#3a2414");
  brush.sprite(runner, MIDDLE, FEET - 50 - 5 * Math.abs(stride), 96, {
    turn: 0.07 * stride,
    alpha: isHidden(run) ? 0.55 : 1,
  });
}

function cueOf(run: SentinelRun): Cue {
  const { phase, isEcho } = run.gaze;
  if (run.isCaught) return "caught";
  if (isHidden(run)) return "hidden";
  if (phase !== "away") return phase === "turning" ? "turning" : "freeze";
  if (isEcho) return "again";
  return ticksToWave(run) < WAVE_WARNING_TICKS ? "wave" : "go";
}

export const sentinelView: View<SentinelRun> = {
  simulation: sentinel,
  pictures: [beacon, beaconLit, colossus, gaze, runner],
  project: () => ({ x: MIDDLE, y: FEET - 90 }),
  cue: cueOf,

  draw(brush, run) {
    brush.backdrop((pen) => {
      paintValley(pen);
      paintClimate(pen, run.twist);
    });
    drawRoad(brush, run);
    drawSentinel(brush, run);
    if (run.twist === Twist.FOREST) drawThickets(brush, run);
    if (run.twist === Twist.CLOCKWORK) drawDial(brush, run);
    drawWave(brush, run);
    drawBeacons(brush, run);
    drawRunner(brush, run);
    drawMotes(brush, run.twist);
  },
};
