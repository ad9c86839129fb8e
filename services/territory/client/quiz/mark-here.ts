import type { OfflineAnswer, TicketQuestion } from "@orrery/protocol/territory/v1/offline";
import { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import { asOwn, choiceResponse, markResponse, shownMark } from "../../src/shared/questions/index.ts";

/** Marks an answer on the device, as the server would. Without the question's key, it comes out sealed. */
export function markHere(
  { key, ...shown }: Omit<TicketQuestion, "identity">,
  { choice: chosen, response }: Omit<OfflineAnswer, "elapsedMs">,
  language: string,
): MarkedQuestion {
  const right = chosen !== undefined && shown.correctChoices.includes(chosen);
  if (!key?.question) return MarkedQuestion.fromPartial({ ...shown, chosen, response, right });
  const given = chosen === undefined ? response : choiceResponse(chosen);
  const own = given && asOwn(key.question, key.order, given);
  const told = shownMark(key.question, key.order, own, language);
  return MarkedQuestion.fromPartial({ ...shown, ...told, chosen, right: markResponse(key.question, own).right });
}
