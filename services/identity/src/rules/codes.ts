/** A code is read aloud, copied from paper, and typed on a phone that adds capitals and spaces. */
export function codeKey(typed: string): string {
  return typed.toLowerCase().replace(/[\s\p{Pd}]/gu, "");
}
