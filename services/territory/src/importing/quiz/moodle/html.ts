import { shifted } from "@orrery/files";
import { Parser } from "htmlparser2";

export interface Page {
  /** Only `\n` parts its lines, and only `INDENT` indents them. */
  readonly text: string;
  /** Each has a `PICTURE` in the text. */
  readonly images: { readonly source: string; readonly alt: string }[];
  /** It has a sound, a film, an attached file or a drawing in markup. */
  readonly hasMedia: boolean;
  readonly hasLinks: boolean;
}

/** Unicode keeps these for a program's own use, so no text has them. */
export const PICTURE = "\ufde0";
export const INDENT = "\ufde1";

const named = (names: string): Set<string> => new Set(names.split(" "));
const BLOCKS = named(
  "p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 pre blockquote table tr caption center section figure figcaption",
);
const UNSEEN = named("script style head title template xml");
const MEDIA = named("audio video iframe object embed svg math canvas applet");
const OTHERS = named(
  "a abbr article aside b big body button cite code col colgroup del details dfn em font footer form g header html i img input " +
    "ins kbd label link mark meta nobr nolink q s samp small source span strike strong sub summary sup tbody td tex tfoot th thead tt u var wbr",
);
const ATTACHED = /@@PLUGINFILE@@|pluginfile\.php|draftfile\.php|\.(mp3|mp4|ogg|wav|webm|m4a)\b|youtu\.?be|vimeo\./i;
/** Emphasis is dropped, unless the question is about it. */
const SPEAKS_OF_EMPHASIS =
  /\bbold|\bitali|\ben gras|highlighted|surlign|\bfett|kursiv|negrit|cursiva|grassetto|corsivo/i;

interface Open {
  readonly name: string;
  readonly attributes: Record<string, string>;
  text: string;
  items: number;
}

const around = (text: string, sign: string): string => {
  const bare = text.trim();
  return bare === "" ? text : text.replace(bare, () => `${sign}${bare}${sign}`);
};

function bulletIn(list: Open | undefined): string {
  if (list?.name !== "ol") return "•";
  const nth = (Number(list.attributes.start) || 1) + list.items++;
  const { type = "", style = "" } = list.attributes;
  const first =
    type === "A" || style.includes("upper-alpha") ? "A" : type === "a" || style.includes("lower-alpha") ? "a" : "";
  return first ? `${String.fromCharCode(first.charCodeAt(0) + nth - 1)}.` : `${nth}.`;
}

function rendered({ name, attributes, text }: Open, parent: Open, keepsEmphasis: boolean): string {
  const { style = "" } = attributes;
  if (UNSEEN.has(name) || "hidden" in attributes || /display: ?none/.test(style)) return "";
  if (name === "sup" || name === "sub") return shifted(text, name === "sup" ? "superscript" : "subscript");
  if (name === "tex") return `\\(${text}\\)`;
  if (name === "u" || style.includes("underline")) return /^\s{2,}$/.test(text) ? " _____ " : around(text, "_");
  if (/^(s|strike|del)$/.test(name) || style.includes("line-through")) return around(text, "~");
  if (/^(b|strong|i|em|mark)$/.test(name) && keepsEmphasis) return around(text, "*");
  if (name === "td" || name === "th") return `${parent.items++ > 0 ? " | " : ""}${text.replaceAll("\n", " ")}`;
  if (name === "li") return `\n${bulletIn(parent)} ${text.trim()}\n`;
  return BLOCKS.has(name) ? `\n${text}\n` : text;
}

/** Deeper than any editor nests. */
const MAX_DEPTH = 200;

/** What a browser would show of some HTML, as plain text. Nothing in it is run or fetched. */
export function pageOf(html: string): Page | undefined {
  const page = { images: [] as Page["images"], hasMedia: html.includes("«math"), hasLinks: false };
  const root: Open = { name: "", attributes: {}, text: "", items: 0 };
  const open = [root];
  const top = (): Open => open.at(-1) ?? root;
  const keepsEmphasis = SPEAKS_OF_EMPHASIS.test(html.replace(/<[^<>]*>/g, " "));
  let isTooDeep = false;
  const parser = new Parser({
    onopentag(name, attributes) {
      const { src: source = "", alt = "", href } = attributes;
      const isKnown = [BLOCKS, UNSEEN, MEDIA, OTHERS].some((names) => names.has(name)) || name.includes(":");
      // As in List<String>, which an author did not mean as a tag.
      if (!isKnown) top().text += html.slice(parser.startIndex, parser.endIndex + 1);
      if (name === "img" && /\btexrender\b/.test(attributes.class ?? "")) top().text += `\\(${alt}\\)`;
      else if (name === "img" && page.images.push({ source, alt })) top().text += PICTURE;
      page.hasMedia ||= MEDIA.has(name) || (name === "a" && ATTACHED.test(href ?? ""));
      page.hasLinks ||= name === "a" && href !== undefined;
      isTooDeep ||= open.push({ name, attributes, text: "", items: 0 }) > MAX_DEPTH;
      if (isTooDeep) parser.pause();
    },
    ontext(text) {
      const isCode = open.some(({ name }) => name === "pre");
      top().text += isCode ? indented(text) : text.replace(/[\n\t]/g, " ");
    },
    onclosetag() {
      const closed = open.length > 1 && open.pop();
      if (closed) top().text += rendered(closed, top(), keepsEmphasis);
    },
  });
  parser.end(html);
  return isTooDeep ? undefined : { ...page, text: root.text };
}

/** The spaces that start a line of code mean something. */
function indented(text: string): string {
  return text.replace(/(?<=\n)[ \t]+/g, (spaces) => INDENT.repeat(spaces.replaceAll("\t", "    ").length));
}
