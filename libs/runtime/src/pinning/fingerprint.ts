import { hash } from "node:crypto";

/** The same for equal states, in whatever order their fields were set. */
export function fingerprintOf(state: unknown): string {
  return hash("sha256", JSON.stringify(state, canonical), "base64url");
}

function canonical(this: Record<string, unknown>, key: string): unknown {
  // Not the second argument, which has been through `toJSON`.
  const value = this[key];
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (Symbol.iterator in value) return [...(value as Iterable<unknown>)];
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
