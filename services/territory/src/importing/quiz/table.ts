import { folded, quoted } from "@orrery/files";
import { type Table, unreadColumns } from "@orrery/files/tables";
import { isPhrase } from "@orrery/rules";
import { unaskable } from "../../rules/question-phrases.ts";
import { answerKey } from "./answer-key.ts";
import { type Contents, checkCount } from "./bank.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { type Outcome, questionFrom, statementFrom } from "./draft.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";
import { truthIn } from "./readings.ts";
import { asTyped, type Fields, fieldsOf, isRead } from "./row-fields.ts";

const NOT_A_CHOICE =
  /\b(poll|survey|sondage|open|ouverte|essay|short|courte|fill|matching|ordering|draw|type answer)\b/;

function reader(rows: readonly Fields[], columns: Columns): (row: Fields) => Outcome {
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
    const losses = row.wrong.every((text) => choices.includes(text)) ? [] : [loss.wrongBesideChoices];
    return questionFrom({ ...row, losses, choices: choices.map((text, at) => ({ text, right: right.has(at) })) });
  };
}

/** A row with neither question nor answer is a template's empty line, whatever its number or time limit. */
export function contentsOfTables(tables: readonly Table[], known: Partial<Columns> = {}): Contents {
  const read = tables.flatMap((table) => {
    const { header, rows } = table;
    const columns = columnsOf(header);
    if (!columns) return [];
    const filled = rows
      .map((row) => fieldsOf(row, columns))
      .filter(({ problem, text, choices, wrong, answers }) =>
        [problem, text, ...choices, ...wrong, ...answers].some(Boolean),
      );
    const notes = [...table.notes, ...unreadColumns(table, (column) => isRead(column, columns))];
    return [{ columns: { ...columns, ...known }, rows: filled, notes }];
  });
  checkCount(read.reduce((sum, { rows }) => sum + rows.length, 0));
  const entries = read.flatMap(({ columns, rows }) => {
    const questionIn = reader(rows, columns);
    return rows.map((row) => ({ where: row.where, outcome: questionIn(row) }));
  });
  return { entries, notes: read.flatMap(({ notes }) => notes) };
}
