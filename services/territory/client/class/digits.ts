/** In threes for a PIN, and in fours for a place code. */
export function grouped(digits: string): string {
  return digits.replace(digits.length > 6 ? /\d{4}(?=\d)/g : /\d{3}(?=\d)/g, "$& ");
}
