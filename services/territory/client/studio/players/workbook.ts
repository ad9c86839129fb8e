import type { FirstAnswer } from "@orrery/protocol/territory/v1/studio";
import { toXlsx } from "../xlsx.ts";
import { columns } from "./columns.ts";
import { answersTable, gridTable, type Marks, marksTable, questionsTable } from "./tables.ts";

export function workbookOf(marks: Marks, answers: readonly FirstAnswer[]): Promise<Blob> {
  return toXlsx({
    [columns.sheets.marks]: marksTable(marks),
    [columns.sheets.grid]: gridTable(marks, answers),
    [columns.sheets.answers]: answersTable(marks, answers, { namesOnly: true }),
    [columns.sheets.questions]: questionsTable(marks, answers),
  });
}
