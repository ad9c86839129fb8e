import { folded, oneLine, quoted } from "@orrery/files";
import { type Row, rowProblem, type Table } from "@orrery/files/tables";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { isPhrase, type Phrase } from "@orrery/rules";
import { decodeHTMLStrict } from "entities";
import { unaskable } from "../../rules/question-phrases.ts";
import { answerKey } from "./answer-key.ts";
import { checkCount, type Entry } from "./bank.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { MAX_FIELD_LENGTH, questionFrom, statementFrom } from "./draft.ts";
import { say } from "./phrases.ts";
import { listIn, truthIn } from "./readings.ts";

interface Fields {
  readonly where: Phrase;
  readonly problem: Phrase | undefined;
  readonly text: string;
  readonly choices: string[];
  readonly wrong: string[];
  readonly answers: string[];
  readonly topic: string;
  readonly difficulty: string;
  readonly type: string;
}

const NOT_A_CHOICE =
  /\b(poll|survey|sondage|open|ouverte|essay|short|courte|fill|matching|ordering|draw|type answer)\b/;
const MAX_LISTED = 50;

/** A spreadsheet turns a typed "True" into TRUE, and keeps no trace of the language that it shows it in. */
function asTyped(cells: string[], { dialect }: Columns): string[] {
  const filled = cells.filter(Boolean);
  if (filled.length > 2 || !filled.every((cell) => /^(TRUE|FALSE|VRAI|FAUX)$/.test(cell))) return cells;
  const inFrench = dialect === "french" || filled.some((cell) => /^(VRAI|FAUX)$/.test(cell));
  const [yes, no] = inFrench ? ["Vrai", "Faux"] : ["True", "False"];
  return cells.map((cell) => cell && (truthIn(cell) ? yes : no));
}

function fieldsOf(row: Row, columns: Columns): Fields {
  const read = new Set<number | undefined>();
  let isTooLong = false;
  const raw = (column: number | undefined): string => {
    read.add(column);
    const text = row.cells[column ?? -1] ?? "";
    isTooLong ||= text.length > MAX_FIELD_LENGTH;
    if (isTooLong) return "";
    return columns.dialect === "open-trivia" ? decodeHTMLStrict(text) : text;
  };
  const cell = (column: number | undefined): string => oneLine(raw(column));
  const list = (column: number | undefined): string[] => listIn(raw(column)).slice(0, MAX_LISTED);
  // Where the comma is the decimal mark, Kahoot's "1,2" is saved as the number 1.2.
  const answer = (column: number): string =>
    columns.dialect === "kahoot" ? cell(column).replace(/^(\d)\.([1-9])$/, "$1,$2") : cell(column) && raw(column);
  const fields = {
    where: row.where,
    text: cell(columns.question),
    choices: asTyped([...columns.choices.map(cell), ...list(columns.choiceList)], columns),
    wrong: [...columns.wrong.map(cell), ...list(columns.wrongList)].filter(Boolean),
    answers: columns.keys.map(answer),
    topic: cell(columns.topic),
    difficulty: cell(columns.difficulty),
    type: cell(columns.type),
  };
  return { ...fields, problem: isTooLong ? say.farTooLong : rowProblem(row, (column) => read.has(column)) };
}

function reader(rows: readonly Fields[], columns: Columns): (row: Fields) => Question | Phrase {
  const hasChoices = ({ choices }: Fields): boolean => choices.some(Boolean);
  const sound = rows.filter((row) => !row.problem && row.text !== "");
  const keys = columns.keys.map((_, at) => {
    const column = sound.filter(hasChoices).map(({ answers, choices }) => ({ answer: answers[at] ?? "", choices }));
    return answerKey(column, columns);
  });
  // "F" alone may be fluorine. It is false where the other answers are T, true and the like.
  const bare = sound.filter((row) => !hasChoices(row) && row.wrong.length === 0).flatMap(({ answers }) => answers);
  const truths = bare.filter(Boolean).map((answer) => truthIn(answer, true));
  const initialsAreTruths = truths.includes(true) && !truths.includes(undefined);
  // In "Question, Answer, Option 2, Option 3", the answer is the missing first option.
  const answerIsFirst = columns.choices.length > 1 && columns.choices[0] === undefined;

  return (row) => {
    const { choices, type } = row;
    const answers = row.answers.filter(Boolean);
    const [answer] = answers;
    if (row.problem) return row.problem;
    if (row.text === "") return say.blankQuestion;
    if (NOT_A_CHOICE.test(folded(type).replace(/[_-]/g, " "))) return say.otherType(quoted(type));
    if (answer === undefined) return unaskable.noRightAnswer;
    const wrong = answerIsFirst ? [...choices.filter(Boolean), ...row.wrong] : row.wrong;
    if (wrong.length > 0 && (answerIsFirst || !hasChoices(row))) {
      const texts = asTyped([...answers, ...wrong], columns);
      return questionFrom({
        ...row,
        unordered: true,
        choices: texts.map((text, at) => ({ text, right: at < answers.length })),
      });
    }
    if (!hasChoices(row)) {
      const truth = truthIn(answer, initialsAreTruths || /true|vrai|bool|^t\W?f$|^v\W?f$/i.test(type));
      return truth === undefined || answers.length > 1 ? unaskable.noWrongAnswer : statementFrom(row, truth);
    }
    const marked = keys.flatMap((key, at) => (row.answers[at] ? [key({ answer: row.answers[at], choices })] : []));
    const problem = marked.find(isPhrase);
    if (problem) return problem;
    if (!columns.keysAdd && new Set(marked.map(String)).size > 1) return say.keysDisagree;
    const right = new Set(marked.flat());
    return questionFrom({ ...row, choices: choices.map((text, at) => ({ text, right: right.has(at) })) });
  };
}

/** A row with neither question nor answer is a template's empty line, whatever its number or time limit. */
export function entriesOfTables(tables: readonly Table[], known: Partial<Columns> = {}): Entry[] {
  const read = tables.flatMap(({ header, rows }) => {
    const columns = columnsOf(header);
    if (!columns) return [];
    const filled = rows
      .map((row) => fieldsOf(row, columns))
      .filter(({ problem, text, choices, wrong, answers }) =>
        [problem, text, ...choices, ...wrong, ...answers].some(Boolean),
      );
    return [{ columns: { ...columns, ...known }, rows: filled }];
  });
  checkCount(read.reduce((sum, { rows }) => sum + rows.length, 0));
  return read.flatMap(({ columns, rows }) => {
    const questionIn = reader(rows, columns);
    return rows.map((row) => ({ where: row.where, question: questionIn(row) }));
  });
}
