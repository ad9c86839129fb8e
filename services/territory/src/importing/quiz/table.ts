import { folded, quoted } from "@orrery/files";
import { type Table, unreadColumns } from "@orrery/files/tables";
import { isPhrase } from "@orrery/rules";
import { unaskable } from "../../rules/question-phrases.ts";
import { plainText } from "../../rules/text.ts";
import { literally } from "../../shared/questions/index.ts";
import { answerKey } from "./answer-key.ts";
import { type Contents, checkCount } from "./bank.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { type Outcome, questionFrom, questionWith, statementFrom } from "./draft.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";
import { listIn, truthIn } from "./readings.ts";
import { asTyped, type Fields, fieldsOf, isRead } from "./row-fields.ts";

const NOT_READ = /\b(poll|survey|sondage|open|ouverte|essay|matching|ordering|gaps|draw)\b/;
const TYPED = /\b(short|courte|fill|type answer|typed|number|numeric(al)?|numerique)\b/;
const SELECT_ALL =
  /\b(select all|check ?box(es)?|multi ?select|multiple (select|answers?|responses?)|reponses multiples)\b/;

/** A number if it can only be one, and otherwise spellings. */
function typedFrom(row: Fields, answers: readonly string[]): Outcome {
  const spellings = answers.flatMap((answer) => listIn(answer, ["\n", "|"]));
  const isNumber = (text: string): boolean => /^-?(0|[1-9]\d{0,14})([.,](\d\d?|\d{4,9}))?$/.test(text);
  if (spellings.every(isNumber)) {
    const numbers = spellings.map((text) => ({ value: Number(text.replace(",", ".")), tolerance: 0, wrong: false }));
    return questionWith(row, { kind: { $case: "number", value: { answers: numbers } } });
  }
  const typed = spellings.map((text) => ({ text: plainText(literally(text)), wrong: false }));
  return questionWith(row, {
    kind: { $case: "typed", value: { answers: typed, matchCase: false, ignoreAccents: false } },
  });
}

function reader(rows: readonly Fields[], columns: Columns, unreadCount: number): (row: Fields) => Outcome {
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
  // Columns that are not understood may hold the choices, which "B" or "2" would name.
  const mayHaveChoices = unreadCount > 1 || (unreadCount === 1 && bare.some((answer) => /^\w$/.test(answer)));
  const hasOnlyAnswers = !mayHaveChoices && sound.every((row) => !hasChoices(row) && row.wrong.length === 0);
  const namesLetters = bare.every((answer) => /^[a-d]?$/i.test(answer));

  return (row) => {
    const { choices } = row;
    const type = folded(row.type).replace(/[_-]/g, " ");
    const needsAll = (rightCount: number): true | undefined =>
      SELECT_ALL.test(type) || (columns.needsAll && rightCount > 1) || undefined;
    const answers = row.answers.filter(Boolean);
    const [answer] = answers;
    if (row.problem) return row.problem;
    if (row.text === "") return say.blankQuestion;
    if (NOT_READ.test(type) || (TYPED.test(type) && hasChoices(row))) return say.otherType(quoted(row.type));
    if (answer === undefined) return unaskable.noRightAnswer;
    const wrong = answerIsFirst ? [...choices.filter(Boolean), ...row.wrong] : row.wrong;
    if (wrong.length > 0 && (answerIsFirst || !hasChoices(row))) {
      const texts = asTyped([...answers, ...wrong], columns);
      return questionFrom({
        ...row,
        unordered: true,
        needsAll: needsAll(answers.length),
        choices: texts.map((text, at) => ({ text, right: at < answers.length })),
      });
    }
    if (!hasChoices(row)) {
      const truth = truthIn(answer, initialsAreTruths || /true|vrai|bool|^t\W?f$|^v\W?f$/.test(type));
      if (truth !== undefined && answers.length === 1) return statementFrom(row, truth);
      const isTyped = TYPED.test(type) || (hasOnlyAnswers && (columns.chosenCount !== undefined || !namesLetters));
      return isTyped ? typedFrom(row, answers) : unaskable.noWrongAnswer;
    }
    const marked = keys.flatMap((key, at) => (row.answers[at] ? [key({ answer: row.answers[at], choices })] : []));
    const problem = marked.find(isPhrase);
    if (problem) return problem;
    if (!columns.keysAdd && new Set(marked.map(String)).size > 1) return say.keysDisagree;
    const right = new Set(marked.flat());
    const losses = row.wrong.every((text) => choices.includes(text)) ? [] : [loss.wrongBesideChoices];
    const marks = choices.map((text, at) => ({ text, right: right.has(at) }));
    return questionFrom({ ...row, losses, choices: marks, needsAll: needsAll(right.size) });
  };
}

/** A row with neither question nor answer is a template's empty line, whatever its number or time limit. */
export function contentsOfTables(tables: readonly Table[], known: Partial<Columns>, chosen?: Columns): Contents {
  const read = tables.flatMap((table) => {
    const { header, rows } = table;
    const columns = chosen ?? columnsOf(header);
    if (!columns) return [];
    const filled = rows
      .map((row) => fieldsOf(row, columns))
      .filter(({ problem, text, choices, wrong, answers }) =>
        [problem, text, ...choices, ...wrong, ...answers].some(Boolean),
      );
    const unread = unreadColumns(table, (column) => isRead(column, columns) || column < (chosen?.chosenCount ?? 0));
    const notes = [...table.notes, ...unread];
    return [{ columns: { ...columns, ...known }, rows: filled, notes, unreadCount: unread.length }];
  });
  checkCount(read.reduce((sum, { rows }) => sum + rows.length, 0));
  const entries = read.flatMap(({ columns, rows, unreadCount }) => {
    const questionIn = reader(rows, columns, unreadCount);
    return rows.map((row) => ({ where: row.where, outcome: questionIn(row) }));
  });
  return { entries, notes: read.flatMap(({ notes }) => notes) };
}
