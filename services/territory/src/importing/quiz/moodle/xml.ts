import { type GivenFile, quoted } from "@orrery/files";
import { childrenOf, childText, readXml } from "@orrery/files/xml";
import type { Album } from "../../pictures/album.ts";
import { checkCount, type Entry } from "../bank.ts";
import { ofFile } from "../file-phrases.ts";
import { say } from "../phrases.ts";
import { calculated, calculatedChoice } from "./calculated.ts";
import { topicIn } from "./kinds.ts";
import { outcomeOf } from "./left-out.ts";
import { XmlQuestion } from "./xml-question.ts";
import { XML_READERS } from "./xml-types.ts";

const READERS = new Map(
  Object.entries({ ...XML_READERS, calculated, calculatedsimple: calculated, calculatedmulti: calculatedChoice }),
);

/** A question bank as Moodle exports it. */
export function entriesOfMoodleXml(file: GivenFile, album: Album): Entry[] {
  const elements = childrenOf(readXml(file, ofFile.advice).documentElement, "question");
  checkCount(elements.length);
  let topic: string | undefined;
  return elements.flatMap((element) => {
    const type = element.getAttribute("type") ?? "";
    if (type === "category") {
      topic = topicIn(childText(element, "category", "text") || childText(element, "category"));
      return [];
    }
    const [line, name] = [say.line(String(element.lineNumber)), childText(element, "name", "text")];
    const read = READERS.get(type.toLowerCase());
    const outcome = outcomeOf(() => {
      if (childText(element, "hidden") === "1") return say.hidden;
      return read ? read(new XmlQuestion(element, topic, album)) : say.otherType(quoted(type));
    });
    return { where: name ? say.named(line, quoted(name)) : line, outcome };
  });
}
