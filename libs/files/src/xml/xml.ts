import type { Phrase } from "@orrery/rules";
import { DOMParser, type Document, type Element, ParseError } from "@xmldom/xmldom";
import { decodedText, encodingOf, excerptOf, type GivenFile } from "../file.ts";
import { quoted, UnusableFile } from "../report.ts";
import { say } from "./phrases.ts";
import { checkXmlShape } from "./shape.ts";

const SNIFFED_BYTES = 16_000;
const PROLOGUE = /^\s*```\w*|<\?[^<>]*>|<!--[\s\S]*?(?:-->|$)|<![^<>]*>?|\]\s*>/g;
/** Programs write `R&D` and `&nbsp;` as they are. Both stay text. */
const HARMLESS = /^entity/i;

/** The name of a file's outermost element, in lower case and with no prefix. Undefined for what is not XML. */
export function xmlRootOf(file: GivenFile): string | undefined {
  const start = { ...file, bytes: file.bytes.subarray(0, SNIFFED_BYTES) };
  // Names of elements are the same in every encoding of single bytes, even one that is unknown.
  const text = excerptOf(start.bytes, encodingOf(start) ?? "", SNIFFED_BYTES) || excerptOf(start.bytes, "latin1");
  return /^\s*<(?:[\w.-]+:)?([\w.-]+)[\s/>]/.exec(text.replace(PROLOGUE, ""))?.[1]?.toLowerCase();
}

/**
 * Reads XML within limits. No entity is expanded, and nothing that it refers to is fetched. Each element has its
 * `lineNumber`. `advice` says how to save a file of another format, as a sentence.
 */
export function readXml(file: GivenFile, advice: Phrase): Document {
  // The declaration has been read by now, and the parser would refuse one with a blank line before it.
  const text = decodedText(file, advice).replace(/^(\s*)<\?xml\s[^<>\n]*\?>/, "$1");
  // Google Earth, among others, uses prefixes that it does not declare.
  const prefixes = [...checkXmlShape(text)].filter((prefix) => !prefix.startsWith("xml"));
  let fault = "";
  const parser = new DOMParser({
    xmlns: Object.fromEntries(prefixes.map((prefix) => [prefix, `urn:undeclared:${prefix}`])),
    onError(level, message) {
      if (level === "warning" || HARMLESS.test(message)) return;
      fault ||= message;
      throw new Error(message);
    },
  });
  try {
    return parser.parseFromString(text, "text/xml");
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    if (fault.startsWith("unclosed")) throw new UnusableFile(say.cutShort);
    throw new UnusableFile(say.damaged(String(error.locator?.lineNumber || 1), quoted(fault).slice(1, -1)));
  }
}

/** The elements directly inside one: all of them, or those of a name, whatever their prefix. */
export function childrenOf(parent: Element | null | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || node.localName === name)) found.push(node as Element);
  }
  return found;
}

/** The trimmed text at the end of a path of children, or "" if there is none. */
export function childText(parent: Element | null | undefined, ...path: string[]): string {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent)?.textContent?.trim() ?? "";
}
