import { Chart, type Question, type QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { GetChallengeResponse } from "@orrery/protocol/territory/v1/territory";
import { Scenario } from "@orrery/testkit";
import { Board } from "../src/rules/board.ts";
import { challengeRules, type Refereeing } from "../src/rules/challenge-rules.ts";
import { readDrawing } from "../src/rules/drawing.ts";
import { outlookOf } from "../src/rules/exploration.ts";
import { type JourneyCommand, journeyRules } from "../src/rules/journey.ts";
import { type AttemptState, type Journey, type JourneyEvent, pinnedQuiz } from "../src/rules/journey-state.ts";
import { journeyView } from "../src/rules/journey-view.ts";
import { Layout } from "../src/rules/layout.ts";
import { type Run, setupOf } from "../src/rules/mini-games.ts";
import { Syllabus } from "../src/rules/syllabus.ts";
import { plainText } from "../src/rules/text.ts";
import type { World } from "../src/rules/world.ts";
import { challengeView, type Viewing } from "../src/rules/world-views.ts";
import { replay } from "../src/shared/index.ts";
import { scriptedInputs } from "../src/shared/players/index.ts";

export function sampleQuestions(length: number, fields: Partial<Question> = {}): Question[] {
  return Array.from({ length }, (_, index) => ({
    text: plainText(`${fields.topic?.original ?? "Question"} ${fields.difficulty ?? ""} ${index}?`),
    choices: ["North", "South", "East", "West"].map(plainText),
    correctChoices: [0],
    topic: undefined,
    difficulty: Difficulty.NORMAL,
    keepOrder: false,
    ...fields,
  }));
}

interface Setting {
  readonly questions?: Question[];
  readonly start?: string;
  readonly crossing?: readonly [string, string];
  readonly builtIn?: boolean;
  readonly preview?: boolean;
  /** It is given the cell of a letter. Without it, the world is all quizzes. */
  readonly plan?: (cell: (letter: string) => string) => Parameters<typeof Plan.fromPartial>[0];
}

/** What a scripted player, or the given inputs, make of a pinned mini-game. */
export function runOf(
  { challenge, difficulty }: AttemptStarted,
  player: "skilled" | "idle" | Uint8Array = "skilled",
): Run {
  const setup = challenge?.$case === "miniGame" ? setupOf(challenge.value, difficulty) : undefined;
  if (!setup) return { inputs: new Uint8Array() };
  const inputs = typeof player === "string" ? scriptedInputs(setup, player) : player;
  return { inputs, replayed: replay(setup, inputs) };
}

const MARKS: Partial<Record<CellState, string>> = {
  [CellState.AVAILABLE]: "o",
  [CellState.COMPLETED]: "#",
  [CellState.MASTERED]: "*",
};

/** One player's journey on a text map whose cells are letters. It starts at `a`. */
export class Trip extends Scenario<Journey, JourneyCommand, JourneyEvent, Refereeing> {
  /** Change it to close the world. */
  readonly closure: { isShut: boolean; reopenedAtMs: number };
  world!: World;
  #drawing = "";
  readonly #content: { bank?: QuestionBank };

  constructor(drawing: string, setting: Setting = {}, seed = "trip") {
    const closure = { isShut: false, reopenedAtMs: 0 };
    const content = { rules: challengeRules, hash: "", closure, bank: undefined };
    super(journeyRules, { seed, content });
    this.#content = content;
    this.closure = closure;
    this.publish(drawing, setting);
  }

  publish(
    drawing: string,
    { questions = sampleQuestions(12), start = "a", crossing, builtIn = true, preview = false, plan }: Setting = {},
  ): this {
    this.#drawing = drawing;
    const chart = Chart.fromPartial({
      cells: readDrawing(drawing),
      startCellIds: [this.cell(start)],
      crossings: crossing && [{ fromCellId: this.cell(crossing[0]), toCellId: this.cell(crossing[1]) }],
    });
    const syllabus = new Syllabus({ questions });
    this.#content.bank = syllabus.bank;
    const board = new Board(chart);
    const layout = new Layout(
      board,
      Plan.fromPartial(plan?.((letter) => this.cell(letter)) ?? { quizOnly: true }),
      "salt",
    );
    const edition = { chartHash: "chart", planHash: "plan", bankHash: "bank" };
    this.world = { worldId: "isle", builtIn, preview, edition, board, layout, syllabus };
    return this;
  }

  cell(letter: string): string {
    return readDrawing(this.#drawing).find(({ token }) => token === letter)?.cellId ?? letter;
  }

  /** The map as the player sees it: `.` Unseen, `o` Available, `#` Completed, `*` Mastered. */
  get picture(): string {
    const { seen } = this.viewing.outlook;
    return this.#drawing.replace(
      /\S/g,
      (letter) => MARKS[seen.get(this.cell(letter))?.state ?? CellState.UNSEEN] ?? ".",
    );
  }

  get viewing(): Viewing {
    const { state: journey, world, nowMs } = this;
    return { journey, world, outlook: outlookOf(journey, world), language: "en", nowMs };
  }

  get view(): ReturnType<typeof journeyView> {
    return journeyView(this.state, this.world, "en", this.nowMs);
  }

  intro(letter: string): GetChallengeResponse {
    return challengeView(this.viewing, this.cell(letter));
  }

  get attempt(): AttemptState {
    return this.state.attempt as AttemptState;
  }

  /** The question being answered, or else the next. */
  get step(): { attemptId: string; questionNumber: number } {
    return { attemptId: this.attempt.pinned.attemptId, questionNumber: this.attempt.marked.length + 1 };
  }

  get rewards(): Extract<JourneyEvent, { type: "RewardEarned" }>[] {
    return this.history.filter((event) => event.type === "RewardEarned");
  }

  start(letter: string, difficulty: Difficulty = Difficulty.NORMAL): this {
    return this.when({
      type: "StartAttempt",
      playerId: "ada",
      world: this.world,
      cellId: this.cell(letter),
      difficulty,
    });
  }

  /** One letter for each question: `r` right, `w` wrong, `t` out of time. */
  answer(letters: string, thinkingMs = 0): this {
    for (const letter of letters) {
      this.after({ type: "NextQuestion", ...this.step }).later(thinkingMs);
      const right = pinnedQuiz(this.attempt).questions[this.attempt.marked.length]?.correctChoices[0] ?? 0;
      if (letter === "t") this.whenDue();
      else this.after({ type: "AnswerQuestion", ...this.step, choice: letter === "r" ? right : (right + 1) % 2 });
    }
    return this;
  }

  /** Sends a run of the open mini-game. */
  submit(run = runOf(this.attempt.pinned), afterMs = 120_000): this {
    return this.later(afterMs).when({ type: "SubmitRun", attemptId: this.attempt.pinned.attemptId, run });
  }

  /** Passes each of these cells without mastering it. */
  complete(letters: string): this {
    for (const letter of letters) this.start(letter, Difficulty.EASY).answer("rrw");
    return this;
  }
}
