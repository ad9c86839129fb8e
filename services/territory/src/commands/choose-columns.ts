import { createInterface } from "node:readline/promises";
import { InvalidArgumentError, table, wholeNumber } from "@orrery/cli";
import type { SheetLayout, SheetSample } from "@orrery/protocol/territory/v1/sheet";
import { MAX_HEADER_ROWS, NOTATIONS, notationNamed, ROLES, roleNames, rolesNamed } from "./column-names.ts";

const MAX_CELL_SHOWN = 24;

function firstRows({ rows }: SheetSample): string {
  const cut = (cell: string): string => (cell.length > MAX_CELL_SHOWN ? `${cell.slice(0, MAX_CELL_SHOWN - 1)}…` : cell);
  const numbers = (rows[0]?.cells ?? []).map((_, at) => `Column ${at + 1}`);
  return table([["Row", ...numbers], ...rows.map(({ cells }, at) => [at + 1, ...cells.map(cut)])]);
}

const ROLE_HELP = `Each column is one of: ${ROLES.join(", ")}.
An answer names one of the choice columns, or else is itself the right answer, beside the wrong ones or to be typed.`;
export const NOTATION_HELP = `--answers says how right answers name a choice: by its text, letter, number (from 1) or index (from 0).`;

/** For a run that cannot be asked. */
export function howToChoose(sheet: SheetSample): string {
  const { columns = [], headerRows = 0 } = sheet.layout ?? {};
  const names = roleNames(columns);
  // Without a guess at the right answer, the example must still be one that runs.
  const example = names.includes("answer") ? names : names.with(Math.max(0, names.indexOf("wrong")), "answer");
  const flags = `--columns ${example.join(",")} --header-rows ${headerRows}`;
  return ["", firstRows(sheet), "", `Say which column is which. Check this guess first: ${flags}`, ROLE_HELP].join(
    "\n",
  );
}

async function asked<Value>(question: string, usual: string, read: (answer: string) => Value): Promise<Value> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    for (;;) {
      const answer = (await terminal.question(`${question}${usual && ` [${usual}]`}: `)).trim() || usual;
      try {
        return read(answer);
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        process.stderr.write(`${error.message}\n`);
      }
    }
  } finally {
    terminal.close();
  }
}

export async function askColumns(sheet: SheetSample): Promise<Pick<SheetLayout, "columns" | "headerRows">> {
  const { columns = [], headerRows = 0 } = sheet.layout ?? {};
  const names = roleNames(columns);
  process.stderr.write(`${firstRows(sheet)}\n\n${ROLE_HELP}\n`);
  return {
    columns: await asked("The columns, from the left", names.includes("answer") ? names.join(",") : "", rolesNamed),
    headerRows: await asked("Rows above the first question", String(headerRows), wholeNumber(0, MAX_HEADER_ROWS)),
  };
}

export function askNotation(sheet: SheetSample | undefined): Promise<SheetLayout["notation"]> {
  if (sheet) process.stderr.write(`${firstRows(sheet)}\n\n`);
  process.stderr.write("Some right answers can be read in two ways. A number counts from 1, and an index from 0.\n");
  return asked(`They name a choice by its (${NOTATIONS.join(", ")})`, "", notationNamed);
}
