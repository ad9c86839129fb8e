import { oneLine } from "@orrery/files";
import type { Text } from "@orrery/protocol/territory/v1/content";
import type { Phrase } from "@orrery/rules";
import { MAX_ALT_CHARACTERS, MAX_FEEDBACK_CHARACTERS } from "../../../rules/limits.ts";
import { isEmpty } from "../../../shared/questions/index.ts";
import type { Album } from "../../pictures/album.ts";
import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import { asHtml, type Format, inLanguages, withFormulas } from "./formats.ts";
import { INDENT, type Page, PICTURE, pageOf } from "./html.ts";
import { LeftOut } from "./left-out.ts";

/** A text as a file has it. */
export interface Written {
  readonly text: string;
  readonly format: Format;
  /** In base64, by path. */
  readonly files?: ReadonlyMap<string, string>;
}

/** Stacked into one, more could not be made out. */
const MAX_PICTURES_IN_TEXT = 6;
/** Text pasted from a word processor is mostly markup. */
const MAX_MARKUP_LENGTH = 200_000;
const EMBEDDED = /data:image\/[^"'\s)]*/g;
/** Moodle writes these into every question, and the verdict says as much. */
const STOCK_FEEDBACK = /^(your answer is|votre réponse est) (in)?correcte?\.?$/i;

export const isFarTooLong = (text: string): boolean => text.replace(EMBEDDED, "").length > MAX_MARKUP_LENGTH;

function tidied(text: string): string {
  const lines = text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .split("\n")
    .map(oneLine);
  const filled = lines.filter((line) => line.replaceAll(INDENT, "") !== "");
  return withFormulas(filled.join("\n").replaceAll(INDENT, "\u00a0"));
}

function fileAt(source: string, files: Written["files"]): Uint8Array {
  const path = /^@@PLUGINFILE@@(\/[^?#]*)/.exec(source)?.[1] ?? `/${source}`;
  const unescaped = path.replace(/(%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  const embedded = /^data:[^,]*;base64,/.test(source) ? source.slice(source.indexOf(",") + 1) : undefined;
  const base64 = embedded ?? files?.get(unescaped.normalize()) ?? files?.get(path);
  if (base64 === undefined) throw new LeftOut(say.missingPicture);
  return Buffer.from(base64, "base64");
}

/** Turns the texts of one question into plain ones, and remembers what they lose. */
export class Passages {
  readonly losses: Phrase[] = [];
  /** Puts values in the place of the names that stand for them, in a question that has some. */
  fill = (text: string): string => text;
  readonly #album: Album;

  constructor(album: Album) {
    this.#album = album;
  }

  text({ text, format, files }: Written): Text {
    if (isFarTooLong(text)) throw new LeftOut(say.farTooLong);
    const versions = inLanguages(this.fill(text)).map(([language, words]) => ({
      language,
      ...this.#page(asHtml(words, format)),
    }));
    const { text: original = "", images = [] } = versions[0] ?? {};
    const named = versions.filter(({ language }) => versions.length > 1 && /^[a-z]{2}$/.test(language));
    const shown = { original, translations: Object.fromEntries(named.map((each) => [each.language, each.text])) };
    if (images.length === 0) return shown;
    if (images.length > MAX_PICTURES_IN_TEXT) throw new LeftOut(say.tooManyPictures(MAX_PICTURES_IN_TEXT));
    if (images.length > 1) this.losses.push(loss.stackedPictures);
    const alts = images.map(({ alt }, at) => alt && (images.length > 1 ? `[${at + 1}] ${alt}` : alt));
    const alt = oneLine(alts.join(" ")).slice(0, MAX_ALT_CHARACTERS).toWellFormed();
    const sources = images.map(({ source }) => fileAt(source, files));
    return { ...shown, picture: this.#album.add(sources, alt) };
  }

  /** A question is worth having without its feedback. */
  feedback(written: Written | undefined): Text | undefined {
    try {
      const text = written && this.text(written);
      if (!text || isEmpty(text) || STOCK_FEEDBACK.test(text.original)) return undefined;
      if (text.original.length <= MAX_FEEDBACK_CHARACTERS) return text;
    } catch (error) {
      if (!(error instanceof LeftOut)) throw error;
    }
    this.losses.push(loss.feedback(MAX_FEEDBACK_CHARACTERS));
    return undefined;
  }

  #page(html: string): Page {
    const page = pageOf(html);
    if (!page) throw new LeftOut(say.farTooLong);
    if (page.hasMedia) throw new LeftOut(say.needsMedia);
    if (page.hasLinks) this.losses.push(loss.links);
    let nth = 0;
    const text = page.text.replaceAll(PICTURE, () => (page.images.length > 1 ? ` [${++nth}] ` : " "));
    return { ...page, text: tidied(text) };
  }
}
