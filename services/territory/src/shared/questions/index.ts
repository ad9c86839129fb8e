export {
  allTextsOf,
  isEmpty,
  type Key,
  keyAt,
  keysOf,
  labelOf,
  ownKeysOf,
  promptsOf,
  textsOf,
  wordingsOf,
} from "./keys.ts";
export { answerFitting, choiceResponse, type Mark, markResponse } from "./mark.ts";
export { gapMark, gapsIn, type Piece, piecesOf, withGaps } from "./notation.ts";
export { readNumber, writeNumber } from "./numbers.ts";
export { type Pace, paceOf, timeFor } from "./pace.ts";
export { acceptedBy, keyTexts, questionText, responseText } from "./readable.ts";
export { asOwn, kindOfQuestion, type Order, orderAt, shownMark, shownQuestion } from "./showing.ts";
export { rightPlaces, shuffledOrder } from "./shuffling.ts";
export { literally, tidyTyped } from "./spelling.ts";
