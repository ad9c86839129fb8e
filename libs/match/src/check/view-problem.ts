import { type DescField, type DescMessage, type FileRegistry, ScalarType } from "@bufbuild/protobuf";
import { literal } from "../rules/trial/literal.ts";
import type { AnyGame } from "../rules/turns/game.ts";
import { contractOf, enumValues } from "./contract.ts";
import { isComposite } from "./leaves.ts";
import { RANGES } from "./scalars.ts";

/** Why a view of this game would not reach a player whole, if it would not. */
export function viewProblem(game: object, view: unknown, contracts?: FileRegistry): string | undefined {
  const message = contractOf(game as AnyGame<unknown>, contracts).view;
  return message && misfit(message, view, "view");
}

/** A field may be left out, as the kit fills those in. */
export function misfit(message: DescMessage, value: unknown, path: string): string | undefined {
  if (!isComposite(value) || Array.isArray(value)) return `${path} is ${literal(value)}, and must be a ${message.name}`;
  for (const [key, given] of Object.entries(value)) {
    if (given === undefined || given === null) continue;
    const member = message.members.find(({ localName }) => localName === key);
    const chosen = given as { $case: string; value: unknown };
    const field = member?.kind === "oneof" ? member.fields.find(({ localName }) => localName === chosen.$case) : member;
    if (!field) return `${path}.${key} is not in the contract's ${message.name}`;
    const problem = fieldMisfit(field, field === member ? given : chosen.value, `${path}.${key}`);
    if (problem) return problem;
  }
  return undefined;
}

function fieldMisfit(field: DescField, value: unknown, path: string): string | undefined {
  if (field.fieldKind !== "list" && field.fieldKind !== "map") return itemMisfit(field, value, path);
  if (!isComposite(value) || Array.isArray(value) !== (field.fieldKind === "list")) {
    return `${path} is ${literal(value)}, and must be a ${field.fieldKind}`;
  }
  if (value instanceof Map || value instanceof Set) {
    return `${path} is a ${value.constructor.name}, which would be sent empty. A contract's map is a plain object`;
  }
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const problem = itemMisfit(field, item, `${path}[${key}]`);
    if (problem) return problem;
  }
  return undefined;
}

function itemMisfit(field: DescField, value: unknown, path: string): string | undefined {
  // The generated code has shapes of its own for these, such as a Date for a Timestamp.
  if (field.message?.typeName.startsWith("google.protobuf.")) return undefined;
  if (field.message) return misfit(field.message, value, path);
  const fits = field.enum ? enumValues(field.enum).includes(value as string) : isScalar(field.scalar, value);
  const type = field.enum?.name ?? ScalarType[field.scalar as ScalarType].toLowerCase();
  return fits ? undefined : `${path} is ${literal(value)}, which does not fit its type, ${type}`;
}

function isScalar(type: ScalarType | undefined, value: unknown): boolean {
  if (type === ScalarType.STRING) return typeof value === "string";
  if (type === ScalarType.BOOL) return typeof value === "boolean";
  if (type === ScalarType.BYTES) return value instanceof Uint8Array;
  const range = RANGES.get(type as ScalarType);
  if (!range || typeof value !== "number") return typeof value === "number";
  return Number.isInteger(value) && value >= range.min && value <= range.max;
}
