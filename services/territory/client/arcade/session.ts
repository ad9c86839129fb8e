import { reducedMotion } from "#kit";
import {
  type Ending,
  type Input,
  MOST_MISTAKES,
  outcomeOf,
  Recorder,
  type Run,
  type Setup,
  step,
  TICKS_PER_SECOND,
} from "../../src/shared/index.ts";
import { play } from "./sounds.ts";
import { type Brush, HEIGHT, WIDTH } from "./views/brush.ts";
import { Effects } from "./views/effects.ts";
import type { Cue, View } from "./views/view.ts";
import { VIEWS } from "./views/views.ts";

const TICKS_A_COUNT = 45;
const COUNTDOWN_TICKS = 3 * TICKS_A_COUNT;
/** Time to see how it ended, before the results. */
const AFTERGLOW_TICKS = 80;
const HINT_TICKS = 3 * TICKS_PER_SECOND;
const HIGHEST_SEMITONE = 12;

/** What is written around the field. It changes a few times a second at most. */
export interface Status {
  readonly count: number;
  readonly showsHint: boolean;
  readonly score: number;
  readonly done: number;
  readonly goal: number;
  readonly mistakes: number;
  readonly lives: number;
  readonly combo: number;
  readonly secondsLeft: number;
  readonly cue: Cue | undefined;
  readonly charge: number | undefined;
  readonly ending: Ending | undefined;
}

/** One run as the player lives it: the countdown, the recorded play, and a last look. */
export class Session {
  readonly recorder = new Recorder();
  readonly run: Run;
  readonly #setup: Setup;
  readonly #view: View;
  readonly #effects = new Effects();
  #countdown = COUNTDOWN_TICKS;
  #afterglow = AFTERGLOW_TICKS;
  #age = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#view = VIEWS[setup.game];
    this.run = this.#view.simulation.start(setup);
  }

  get isOver(): boolean {
    return this.#afterglow <= 0;
  }

  /** The server has them before the device does, so its replay ends no sooner. */
  keepSpareLives(count: number): void {
    if (!this.run.ending) this.run.lives = MOST_MISTAKES + count;
  }

  countIn(): void {
    if (!this.run.ending) this.#countdown = COUNTDOWN_TICKS;
  }

  tick(input: Input): void {
    this.#age++;
    this.#effects.tick();
    if (this.run.ending) this.#celebrate();
    else if (this.#countdown === 0) this.#play(input);
    else if (this.#countdown-- % TICKS_A_COUNT === 0) play("count");
  }

  draw(brush: Brush): void {
    const isCalm = reducedMotion.value;
    const shake = isCalm ? 0 : this.#effects.shake;
    brush.time = isCalm ? 0 : this.#age;
    brush.begin(shake * brush.wave(4.3), shake * brush.wave(5.7));
    this.#view.draw(brush, this.run, this.#setup);
    this.#effects.draw(brush, isCalm);
  }

  status(): Status {
    const { run } = this;
    const { done, mistakes, lives, combo, ending, rules } = run;
    return {
      done,
      mistakes,
      lives,
      combo,
      ending,
      goal: rules.goal,
      count: Math.ceil(this.#countdown / TICKS_A_COUNT),
      showsHint: run.tick < HINT_TICKS,
      score: outcomeOf(this.#setup, run).score.total,
      secondsLeft: Math.ceil((rules.limitTicks - run.tick) / TICKS_PER_SECOND),
      cue: this.#view.cue?.(run),
      charge: this.#view.charge?.(run),
    };
  }

  #play(input: Input): void {
    const { run } = this;
    const view = this.#view;
    const cueBefore = view.cue?.(run);
    this.recorder.add(input);
    step(view.simulation, run, input);
    for (const happening of run.happenings) {
      this.#effects.add(happening, view.project(run, happening));
      play(happening.kind, happening.kind === "gain" ? Math.min(HIGHEST_SEMITONE, run.combo) : 0);
    }
    const cue = view.cue?.(run);
    if (cue !== cueBefore && (cue === "turning" || cue === "wave" || cue === "leviathan")) play("warning");
    if (run.ending) play(run.ending === "passed" ? "passed" : "failed");
  }

  #celebrate(): void {
    if (this.#afterglow-- % 6 !== 0 || this.run.ending !== "passed") return;
    this.#effects.add({ kind: "gain", points: 0 }, { x: Math.random() * WIDTH, y: Math.random() * HEIGHT });
  }
}
