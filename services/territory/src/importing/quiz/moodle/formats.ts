import { escapeText } from "entities";

/** How Moodle says that a text is written. In "auto", lines count and tags may too. */
export type Format = "html" | "auto" | "plain" | "markdown";

const MARKUP = /<\/[a-z][a-z0-9]*>|<(br|hr) ?\/?>|<img\s|<p>/i;
const CODE = /```\w*\n([^`]*)```|`([^`\n]+)`/g;
const IN_LANGUAGE =
  /\{mlang +(\w+)[\w ,]*\}((?:[^{]|\{(?!mlang)){0,5000})\{mlang\}|<span(?=[^<>]*multilang)[^<>]*\blang="(\w+)"[^<>]*>((?:[^<]|<(?!\/?span)){0,5000})<\/span>/gi;

export function formatNamed(name: string | null | undefined): Format | undefined {
  if (name === "html" || name === "markdown") return name;
  if (name === "plain" || name === "plain_text") return "plain";
  return name === "moodle" || name === "moodle_auto_format" ? "auto" : undefined;
}

/** Moodle shows each line as one, but a sentence that an editor has wrapped reads better whole. */
const withBreaks = (text: string): string =>
  text.replace(/\n(?=\p{Ll})(?<=[^\n]{40}[\p{L},] ?\n)/gu, " ").replace(/(?<!>)\n/g, "<br>");

const preformatted = (text: string): string => `<pre>${escapeText(text)}</pre>`;

function fromMarkdown(text: string): string {
  const pieces = text.split(CODE);
  const prose = (piece: string): string =>
    withBreaks(piece.replace(/^#{1,6} |^[-|: ]{3,}$/gm, ""))
      .replace(/!\[([^\]"]{0,500})\]\(([^\s()"]+)[^()]{0,200}\)/g, '<img alt="$1" src="$2">')
      .replace(/\[([^\]]{1,200})\]\(([^\s()"]{1,2000})\)/g, '<a href="$2">$1</a>')
      .replace(/\*\*([^*]{1,500})\*\*/g, "<b>$1</b>");
  const writers = [prose, preformatted, escapeText];
  return pieces.map((piece, at) => (piece === undefined ? "" : writers[at % 3]?.(piece))).join("");
}

/** With no format, a lone tag is what the question is about, as in "What does <b> do?". */
export function asHtml(text: string, format: Format): string {
  if (format === "html") return text;
  if (format === "markdown") return fromMarkdown(text);
  if (format === "plain") return preformatted(text);
  if (!MARKUP.test(text)) return withBreaks(text.replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
  return text
    .split(/(<pre\b[^<>]*>|<\/pre>)/i)
    .map((piece, at) => (at % 4 === 0 ? withBreaks(piece) : piece))
    .join("");
}

/** A text for each language that Moodle's filters would choose between, the first one first. */
export function inLanguages(text: string): [language: string, text: string][] {
  const codeOf = (name = ""): string => name.toLowerCase().split("_")[0] ?? "";
  const languages = new Set(Array.from(text.matchAll(IN_LANGUAGE), (found) => codeOf(found[1] ?? found[3])));
  if (languages.size === 0) return [["", text]];
  return [...languages]
    .slice(0, 8)
    .map((language) => [
      language,
      text.replace(IN_LANGUAGE, (_, name, words, spanName, spanWords) =>
        codeOf(name ?? spanName) === language ? (words ?? spanWords) : "",
      ),
    ]);
}

/** Moodle's other ways to mark a formula. */
export function withFormulas(text: string): string {
  return text.replace(
    /\$\$([^$]{1,2000})\$\$|\[tex\]([^$]{1,2000}?)\[\/tex\]/g,
    (_, dollars, tags) => `\\(${dollars ?? tags}\\)`,
  );
}
