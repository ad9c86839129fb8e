import type { Question } from "@orrery/protocol/territory/v1/content";
import { followChoices } from "./likeness.ts";

export interface Marked {
  /** In its latest spelling. */
  readonly answer: string;
  readonly right: boolean;
}

/**
 * Marks a choice of `asked` by the latest of the question's `versions` that still offers it, so one answer has one mark
 * whenever it was given. The versions come oldest first.
 */
export function remark(asked: Question, choice: number, versions: readonly Question[]): Marked {
  const wording = JSON.stringify(asked.choices);
  const since = versions.findLastIndex(({ choices }) => JSON.stringify(choices) === wording);
  let [latest, place] = [asked, choice];
  for (const version of versions.slice(Math.max(0, since))) {
    const followed = followChoices(latest, version)[place];
    if (followed !== undefined) [latest, place] = [version, followed];
  }
  return { answer: latest.choices[place]?.original ?? "", right: latest.correctChoices.includes(place) };
}
