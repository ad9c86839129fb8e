import { hash } from "node:crypto";

/** The same for equal states, in whatever order their fields were set. */
export function fingerprintOf(state: unknown): string {
  return hash("sha256", JSON.stringify([canonical(state)]), "base64url");
}

/** A copy is quicker than a replacer, which `JSON.stringify` would call for every number and text. */
function canonical(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  const members: unknown[] = [];
  if (Symbol.iterator in value) {
    for (const member of value as Iterable<unknown>) members.push(canonical(member));
    return members;
  }
  for (const key of Object.keys(value).sort()) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) members.push(key, canonical(field));
  }
  return { fields: members };
}
