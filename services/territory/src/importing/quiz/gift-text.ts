import { shifted } from "@orrery/files";
import { decodeHTMLStrict } from "entities";

const SPECIAL = "~=#{}:\\";
/** Unicode keeps these for a program's own use, so no text has them. */
const STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6";
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;
const MARKUP = /<\/[a-z][a-z0-9]*>|<(br|hr) ?\/?>|<img\s/i;
const MEDIA = /<(img|audio|video|table|iframe|object|svg|math)\b|@@PLUGINFILE@@|!\[[^\]]{0,200}\]\(/i;
const BREAK = /<\/?(p|br|div|li|ul|ol|h\d|pre|blockquote)\b[^<>]*>/gi;

/** Puts the escaped signs out of the parser's sight. So is the # of an entity, which would start a comment. */
export function hideEscapes(text: string): string {
  return text.replace(/\\([~=#{}:\\n])|(?<=&)#(?=x?[0-9a-f]{1,6};)/g, (_, sign = "#") =>
    sign === "n" ? " " : (STAND_INS[SPECIAL.indexOf(sign)] as string),
  );
}

export function formatOf(text: string): string | undefined {
  return FORMAT.exec(text)?.[1]?.toLowerCase();
}

export function hasMedia(text: string, format: string | undefined): boolean {
  return format !== "plain" && MEDIA.test(text) && (format === "html" || /\bsrc\b|<\/table>|!\[|@@/.test(text));
}

/** As Moodle would show it. With no format, a lone tag is what the question is about, as in "What does <b> do?". */
export function shownText(hidden: string, questionFormat: string | undefined): string {
  const format = formatOf(hidden) ?? questionFormat;
  const text = hidden
    .replace(FORMAT, "")
    .replace(/[\ufdd0-\ufdd6]/g, (sign) => SPECIAL[STAND_INS.indexOf(sign)] as string);
  if (format === "plain" || format === "markdown") return text;
  if (format !== "html" && !MARKUP.test(text)) return decodeHTMLStrict(text);
  const bare = text
    .replace(/<su([pb])>([^<]*)<\/su[pb]>/gi, (_, way: string, run: string) =>
      shifted(decodeHTMLStrict(run), way.toLowerCase() === "p" ? "superscript" : "subscript"),
    )
    .replace(BREAK, " ")
    .replace(/<\/?[a-z!][^<>]*>/gi, "");
  return decodeHTMLStrict(bare);
}
