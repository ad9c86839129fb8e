/** Outside code, GitHub would read these as HTML or emphasis. */
function escaped(text: string): string {
  return text.replace(/(`[^`]*`)|[<*]/g, (sign, code) => code ?? `\\${sign}`);
}

/** A paragraph whose columns are lined up with spaces stays as it was drawn. */
export function prose(comment: string): string[] {
  return comment.split(/\n{2,}/).map((text) => (/ {2}/.test(text) ? `\`\`\`\n${text}\n\`\`\`` : escaped(text)));
}

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => escaped(text.replace(/\s+/g, " ").trim()).replaceAll("|", "\\|");
  const lines = [heads, ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
  return lines.toSpliced(1, 0, `|${"---|".repeat(heads.length)}`).join("\n");
}

export function page(...blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
