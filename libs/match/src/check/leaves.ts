import { isDeepStrictEqual } from "node:util";

export interface Leaf {
  /** As in `places[2].card`. */
  readonly path: string;
  /** The same for every item of a list, as in `places[].card`. */
  readonly field: string;
  readonly value: unknown;
}

export const isSame: (one: unknown, other: unknown) => boolean = isDeepStrictEqual;

export function isComposite(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

/** A state may hold maps and sets, whose items are not properties. */
function partsOf(value: unknown): Record<string, unknown> {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return Object.fromEntries([...value].entries());
  return isComposite(value) ? value : {};
}

function inside(parent: unknown, key: string, { path, field }: Omit<Leaf, "value">): Omit<Leaf, "value"> {
  if (Array.isArray(parent) || /^\d+$/.test(key)) return { path: `${path}[${key}]`, field: `${field}[]` };
  return path ? { path: `${path}.${key}`, field: `${field}.${key}` } : { path: key, field: key };
}

export function leavesOf(value: unknown, place = { path: "", field: "" }, found: Leaf[] = []): Leaf[] {
  for (const [key, part] of Object.entries(partsOf(value))) leavesOf(part, inside(value, key, place), found);
  if (value !== undefined && !isComposite(value)) {
    found.push({ ...place, value: ArrayBuffer.isView(value) ? String(value) : value });
  }
  return found;
}

export interface Difference extends Omit<Leaf, "value"> {
  readonly was: unknown;
  readonly is: unknown;
}

/** The leaves at which two values differ. A leaf that one of them lacks is undefined there. */
export function differences(was: unknown, is: unknown, place = { path: "", field: "" }): Difference[] {
  if (isSame(was, is)) return [];
  if (!isComposite(was) && !isComposite(is)) return [{ ...place, was, is }];
  const [before, after] = [partsOf(was), partsOf(is)];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const found = keys.flatMap((key) => differences(before[key], after[key], inside(was ?? is, key, place)));
  return found.length > 0 || (was !== undefined && is !== undefined) ? found : [{ ...place, was, is }];
}

/** The fields that hold one of these values more often than they did, wherever in a list it has been put. */
export function fieldsGaining(changes: readonly Difference[], values: readonly unknown[]): string[] {
  const gain = (field: string, value: unknown): number =>
    changes.reduce(
      (sum, change) => sum + (change.field === field ? Number(change.is === value) - Number(change.was === value) : 0),
      0,
    );
  return [...new Set(changes.map(({ field }) => field))].filter((field) =>
    values.some((each) => gain(field, each) > 0),
  );
}
