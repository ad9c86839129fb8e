import { InvalidArgumentError } from "@orrery/cli";
import type { AnswerNotation, ColumnRole } from "@orrery/protocol/territory/v1/sheet";

export const ROLES = [
  "question",
  "answer",
  "choice",
  "choices",
  "wrong",
  "wrongs",
  "topic",
  "difficulty",
  "feedback",
  "type",
  "skip",
];
export const NOTATIONS = ["text", "letter", "number", "index"];
export const MAX_HEADER_ROWS = 50;

export function rolesNamed(list: string): ColumnRole[] {
  const names = list.split(",").map((name) => name.trim().toLowerCase() || "skip");
  const unknown = names.find((name) => !ROLES.includes(name));
  if (unknown) throw new InvalidArgumentError(`"${unknown}" is not one of ${ROLES.join(", ")}.`);
  if (!names.includes("question") || !names.includes("answer")) {
    throw new InvalidArgumentError("One column must be the question and one the answer, as in question,answer,wrong.");
  }
  return names.map((name) => `COLUMN_ROLE_${name === "skip" ? "UNSPECIFIED" : name.toUpperCase()}` as ColumnRole);
}

export function roleNames(roles: readonly ColumnRole[]): string[] {
  return roles.map((role) => role.replace("COLUMN_ROLE_", "").replace("UNSPECIFIED", "skip").toLowerCase());
}

export function notationNamed(name: string): AnswerNotation {
  if (!NOTATIONS.includes(name)) throw new InvalidArgumentError(`It must be one of ${NOTATIONS.join(", ")}.`);
  return `ANSWER_NOTATION_${name.toUpperCase()}` as AnswerNotation;
}
