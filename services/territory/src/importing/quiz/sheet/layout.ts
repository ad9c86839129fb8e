import { UnusableFile } from "@orrery/files";
import { AnswerNotation, ColumnRole, type SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import { type Columns, columnsOf } from "../columns.ts";
import { ofFile } from "../file-phrases.ts";

const NOTATIONS: Partial<Record<AnswerNotation, Partial<Columns>>> = {
  [AnswerNotation.TEXT]: { notation: "text" },
  [AnswerNotation.LETTER]: { notation: "letter" },
  [AnswerNotation.NUMBER]: { notation: "number", firstNumber: 1, mayCountFromZero: false },
  [AnswerNotation.INDEX]: { notation: "number", firstNumber: 0 },
};

/** What a layout settles, whichever columns are read. */
export function settledBy(layout: SheetLayout | undefined): Partial<Columns> {
  return { ...(layout && NOTATIONS[layout.notation]), ...(layout?.selectAll && { needsAll: true }) };
}

/** Refuses a layout that makes no questions. The header still orders the choices that it labels. */
export function columnsFrom({ columns: roles }: SheetLayout, header: readonly string[]): Columns {
  const all = (wanted: ColumnRole): number[] => roles.flatMap((role, column) => (role === wanted ? column : []));
  const only = (role: ColumnRole): number | undefined => {
    const [first, second] = all(role);
    if (second !== undefined) throw new UnusableFile(ofFile.sameRole((first ?? 0) + 1, second + 1));
    return first;
  };
  const [question, keys, choices] = [only(ColumnRole.QUESTION), all(ColumnRole.ANSWER), all(ColumnRole.CHOICE)];
  if (question === undefined) throw new UnusableFile(ofFile.whichQuestion);
  if (keys.length === 0) throw new UnusableFile(ofFile.whichAnswer);
  const headed = columnsOf(header);
  const hasSameChoices =
    headed && String(headed.choices.filter((each) => each !== undefined).sort((a, b) => a - b)) === String(choices);
  const hasSameKeys = headed && String(headed.keys) === String(keys);
  return {
    question,
    keys,
    keysAdd: hasSameKeys ? headed.keysAdd : true,
    choices: hasSameChoices ? headed.choices : choices,
    firstNumber: hasSameChoices ? headed.firstNumber : undefined,
    choiceList: only(ColumnRole.CHOICES),
    wrong: all(ColumnRole.WRONG),
    wrongList: only(ColumnRole.WRONGS),
    topic: only(ColumnRole.TOPIC),
    difficulty: only(ColumnRole.DIFFICULTY),
    feedback: only(ColumnRole.FEEDBACK),
    type: only(ColumnRole.TYPE),
    notation: hasSameKeys ? headed.notation : undefined,
    mayCountFromZero: hasSameKeys ? headed.mayCountFromZero : false,
    dialect: headed?.dialect,
    chosenCount: roles.length,
  };
}

/** The other way round, for a sheet that is `width` columns wide. */
export function rolesOf(columns: Columns, width: number): ColumnRole[] {
  const places: [ColumnRole, (number | undefined)[]][] = [
    [ColumnRole.QUESTION, [columns.question]],
    [ColumnRole.ANSWER, columns.keys],
    [ColumnRole.CHOICE, columns.choices],
    [ColumnRole.CHOICES, [columns.choiceList]],
    [ColumnRole.WRONG, columns.wrong],
    [ColumnRole.WRONGS, [columns.wrongList]],
    [ColumnRole.TOPIC, [columns.topic]],
    [ColumnRole.DIFFICULTY, [columns.difficulty]],
    [ColumnRole.FEEDBACK, [columns.feedback]],
    [ColumnRole.TYPE, [columns.type]],
  ];
  return Array.from(
    { length: width },
    (_, at) => places.find(([, held]) => held.includes(at))?.[0] ?? ColumnRole.UNSPECIFIED,
  );
}
