import { childrenOf, childText, type XmlElement } from "@orrery/files/xml";
import type { Text } from "@orrery/protocol/territory/v1/content";
import { isEmpty } from "../../../shared/questions/index.ts";
import type { Album } from "../../pictures/album.ts";
import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import { type Format, formatNamed } from "./formats.ts";
import { type Graded, numberIn } from "./keys.ts";
import type { MoodleStem } from "./kinds.ts";
import { LeftOut } from "./left-out.ts";
import { isFarTooLong, Passages, type Written } from "./passages.ts";

function filesIn(element: XmlElement): Map<string, string> {
  const pathOf = (file: XmlElement): string => `${file.getAttribute("path") || "/"}${file.getAttribute("name")}`;
  return new Map(childrenOf(element, "file").map((file) => [pathOf(file).normalize(), file.textContent ?? ""]));
}

/** Programs other than Moodle leave `<text>` out, or write HTML in it as elements. */
function wordsIn(element: XmlElement | undefined): string {
  const [text] = childrenOf(element, "text");
  if (!text) return childrenOf(element).length === 0 ? childText(element) : "";
  if (childrenOf(text).length === 0) return childText(text);
  return Array.from(text.childNodes, (node) =>
    node.nodeType === node.CDATA_SECTION_NODE ? node.nodeValue : node.toString(),
  ).join("");
}

/** One `<question>` of a Moodle XML file, and the parts that all its types share. */
export class XmlQuestion {
  readonly element: XmlElement;
  readonly passages: Passages;
  readonly text: Written;
  readonly #topic: string | undefined;

  constructor(element: XmlElement, topic: string | undefined, album: Album) {
    this.element = element;
    this.#topic = topic;
    this.passages = new Passages(album);
    const text = this.written(childrenOf(element, "questiontext")[0], "html");
    if (isFarTooLong(text.text)) throw new LeftOut(say.farTooLong);
    // Before Moodle 2, a question had one picture, beside its text.
    const picture = childText(element, "image_base64").replace(/\s/g, "");
    if (!picture && childText(element, "image")) this.passages.losses.push(loss.namedPicture);
    const format = text.format === "html" ? text.format : "auto";
    this.text = picture ? { ...text, format, text: `${text.text}<img src="data:image/*;base64,${picture}">` } : text;
  }

  written(element: XmlElement | undefined, format: Format = this.text.format): Written {
    const own = formatNamed(element?.getAttribute("format")) ?? format;
    return { text: wordsIn(element), format: own, ...(element && { files: filesIn(element) }) };
  }

  shown(element: XmlElement | undefined, format?: Format): Text {
    return this.passages.text(this.written(element, format));
  }

  /** Undefined when the file does not say. */
  flag(name: string): boolean | undefined {
    const value = childText(this.element, name).toLowerCase();
    return value === "" ? undefined : value !== "false" && value !== "0";
  }

  /** What is typed is plain, whatever format the file gives it. */
  answers(isTyped = false): (Graded & { readonly element: XmlElement })[] {
    return childrenOf(this.element, "answer").map((element) => ({
      ...this.written(element),
      ...(isTyped && { format: "plain" }),
      element,
      credit: numberIn(element.getAttribute("fraction")?.replace(",", ".") || "0"),
      feedback: this.written(childrenOf(element, "feedback")[0]),
    }));
  }

  /** `words` take the place of the question's own, as when its gaps have been marked. */
  stem(words = this.text.text): MoodleStem {
    const { element, passages } = this;
    const feedbackIn = (name: string): Text | undefined =>
      passages.feedback(this.written(childrenOf(element, name)[0]));
    const shown = passages.text({ ...this.text, text: words });
    if (childrenOf(element, "hint").some((hint) => wordsIn(hint) !== "")) passages.losses.push(loss.hints);
    return {
      text: isEmpty(shown) ? this.shown(childrenOf(element, "name")[0], "plain") : shown,
      topic: this.#topic,
      feedback: {
        general: feedbackIn("generalfeedback"),
        right: feedbackIn("correctfeedback"),
        wrong: feedbackIn("incorrectfeedback"),
      },
      losses: passages.losses,
    };
  }
}
