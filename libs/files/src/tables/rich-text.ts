import { shifted } from "../text.ts";
import type { Attributes, Visitor } from "./archive.ts";

/** Gathers the runs of one string. Raised and lowered ones keep their meaning, and phonetic guides are left out. */
export class RichText implements Visitor {
  #text = "";
  #way: string | undefined;
  #inGuide = false;

  open(name: string, attributes: Attributes): void {
    if (name === "rPh") this.#inGuide = true;
    if (name === "vertAlign") this.#way = attributes.val;
  }

  text(text: string, name: string | undefined): void {
    if (name !== "t" || this.#inGuide) return;
    const way = this.#way;
    this.#text += way === "superscript" || way === "subscript" ? shifted(text, way) : text;
  }

  close(name: string): void {
    if (name === "rPh") this.#inGuide = false;
    if (name === "r") this.#way = undefined;
  }

  take(): string {
    const text = unescaped(this.#text);
    this.#text = "";
    return text;
  }
}

/** XML cannot hold some characters, so a workbook writes them as `_x000D_`. */
export function unescaped(text: string): string {
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();
}
