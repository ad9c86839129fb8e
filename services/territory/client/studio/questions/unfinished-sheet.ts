import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import { wordsOf } from "../studio.ts";
import { type Unfinished, unfinished } from "../unfinished.tsx";
import type { Sheet } from "./sheet.ts";

/** An id is given again once its question is removed, so the words are part of the subject. */
export function unfinishedSheet(worldId: string, editing: DraftQuestion | undefined): Unfinished<Sheet> {
  const which = editing ? [editing.questionId, wordsOf(editing.question?.text)] : [];
  return unfinished([worldId, "question", ...which].join(" "));
}
