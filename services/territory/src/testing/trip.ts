import { Chart, type Question } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { Scenario } from "@orrery/testkit";
import { Board } from "../rules/board.ts";
import { readDrawing } from "../rules/drawing.ts";
import { seenCells } from "../rules/exploration.ts";
import { type JourneyCommand, journeyRules } from "../rules/journey.ts";
import { type AttemptState, type Journey, type JourneyEvent, pinnedQuiz } from "../rules/journey-state.ts";
import { Layout } from "../rules/layout.ts";
import { Syllabus } from "../rules/syllabus.ts";
import { plainText } from "../rules/text.ts";
import type { World } from "../rules/world.ts";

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
}

const MARKS: Partial<Record<CellState, string>> = {
  [CellState.AVAILABLE]: "o",
  [CellState.COMPLETED]: "#",
  [CellState.MASTERED]: "*",
};

/** One player's journey on a text map whose cells are letters. It starts at `a`. */
export class Trip extends Scenario<Journey, JourneyCommand, JourneyEvent, undefined> {
  world!: World;
  #drawing = "";

  constructor(drawing: string, setting: Setting = {}, seed = "trip") {
    super(journeyRules, { seed });
    this.publish(drawing, setting);
  }

  publish(
    drawing: string,
    { questions = sampleQuestions(12), start = "a", crossing, builtIn = true }: Setting = {},
  ): this {
    this.#drawing = drawing;
    const chart = Chart.fromPartial({
      cells: readDrawing(drawing),
      startCellIds: [this.cell(start)],
      crossings: crossing && [{ fromCellId: this.cell(crossing[0]), toCellId: this.cell(crossing[1]) }],
    });
    const syllabus = new Syllabus({ questions });
    const board = new Board(chart);
    const layout = new Layout(board, Plan.fromPartial({ quizOnly: true }), "salt");
    const edition = { chartHash: "chart", planHash: "plan", bankHash: "bank" };
    this.world = { worldId: "isle", builtIn, preview: false, edition, board, layout, syllabus };
    return this;
  }

  cell(letter: string): string {
    return readDrawing(this.#drawing).find(({ token }) => token === letter)?.cellId ?? letter;
  }

  /** The map as the player sees it: `.` Unseen, `o` Available, `#` Completed, `*` Mastered. */
  get picture(): string {
    const seen = seenCells(this.state.cells, this.world.board);
    return this.#drawing.replace(
      /\S/g,
      (letter) => MARKS[seen.get(this.cell(letter))?.state ?? CellState.UNSEEN] ?? ".",
    );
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

  /** Passes each of these cells without mastering it. */
  complete(letters: string): this {
    for (const letter of letters) this.start(letter, Difficulty.EASY).answer("rrw");
    return this;
  }
}
