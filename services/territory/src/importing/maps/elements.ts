import { quoted } from "@orrery/files";
import { childText, type XmlDocument, type XmlElement } from "@orrery/files/xml";
import type { Phrase } from "@orrery/rules";
import { say } from "./phrases.ts";

/** A number as XML writes it. The converter would read `45,76` as 45, and say nothing. */
export const DECIMAL: RegExp = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function elementsIn(parent: XmlDocument | XmlElement, name: string): XmlElement[] {
  return [...parent.getElementsByTagName(name)];
}

/** Where an element is, by its name as the person sees it in their map. */
export function placeOf(element: XmlElement): Phrase {
  const [name, line] = [childText(element, "name"), say.line(String(element.lineNumber))];
  return name ? say.named(quoted(name), line) : line;
}
