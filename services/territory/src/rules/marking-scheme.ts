import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import type { QuestionMarked } from "@orrery/protocol/territory/v1/journey_events";
import type { Response, ResponsePart } from "@orrery/protocol/territory/v1/response";
import {
  choiceResponse,
  type Key,
  keyAt,
  keysOf,
  labelOf,
  markResponse,
  ownKeysOf,
  promptsOf,
  responseText,
} from "../shared/questions/index.ts";
import { followTexts, hasSameGaps } from "./likeness.ts";

export interface Marked {
  /** In its latest spelling. */
  readonly answer: string;
  readonly right: boolean;
}

/** Undefined when time ran out. */
export function responseOf({
  response,
  bankChoice,
}: Pick<QuestionMarked, "response" | "bankChoice">): Response | undefined {
  return response ?? (bankChoice === undefined ? undefined : choiceResponse(bankChoice));
}

const choicesOf = (key: Key | undefined): Text[] => (key?.$case === "choice" ? key.value.choices : []);

/** Equal for two versions that offer a player the same things. Gaps are known by the text around them. */
function offerOf(question: Question): string {
  const lists = [question.choices, promptsOf(question), ...ownKeysOf(question).map(choicesOf)];
  const around = question.kind?.$case === "gaps" && labelOf(question.text);
  return JSON.stringify([question.kind?.$case, around, lists.map((texts) => texts.map(labelOf))]);
}

/** For each part of a response to `later`, the part that stood for it. */
function partsKept(earlier: Question, later: Question, { parts }: Response): (number | undefined)[] {
  switch (later.kind?.$case) {
    case "matching":
      return followTexts(promptsOf(later), promptsOf(earlier));
    case "selectAll": {
      const offered = followTexts(later.choices, earlier.choices);
      return later.correctChoices.every((at) => offered[at] !== undefined) ? [...parts.keys()] : [undefined];
    }
    case "gaps":
      return hasSameGaps(earlier, later) ? [...parts.keys()] : [undefined];
    default:
      return keysOf(later).length === parts.length ? [...parts.keys()] : [undefined];
  }
}

/** The same response to another version. Undefined if that asks for what the player never saw, or lacks what they chose. */
function follow(earlier: Question, later: Question, response: Response): Response | undefined {
  if (earlier.kind?.$case !== later.kind?.$case) return undefined;
  const [were, are] = [keysOf(earlier), keysOf(later)];
  const parts: ResponsePart[] = [];
  for (const [at, from] of partsKept(earlier, later, response).entries()) {
    const part = from === undefined ? undefined : response.parts[from];
    const [was, is] = [keyAt(were, earlier, from ?? 0), keyAt(are, later, at)];
    if (!part || (was?.$case === "choice") !== (is?.$case === "choice")) return undefined;
    const choice = part.choice === undefined ? undefined : followTexts(choicesOf(was), choicesOf(is))[part.choice];
    if (part.choice !== undefined && choice === undefined) return undefined;
    parts.push({ ...part, choice });
  }
  return { ...response, parts };
}

/**
 * Marks a response to `asked`, or a choice of it, by the latest of the question's `versions` that still offers it, so
 * one answer has one mark whenever it was given. The versions come oldest first.
 */
export function remark(asked: Question, given: Response | number, versions: readonly Question[]): Marked {
  const offer = offerOf(asked);
  const since = versions.findLastIndex((version) => offerOf(version) === offer);
  let [latest, response] = [asked, typeof given === "number" ? choiceResponse(given) : given];
  for (const version of versions.slice(Math.max(0, since))) {
    const followed = follow(latest, version, response);
    if (followed) [latest, response] = [version, followed];
  }
  return { answer: responseText(latest, response), right: markResponse(latest, response).right };
}
