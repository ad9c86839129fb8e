export * from "./decider.ts";
export { BotFault, tolerate } from "./fault.ts";
export { frozen } from "./frozen.ts";
export { memoized } from "./memoized.ts";
export { definePhrases, isPhrase, type Language, type Phrase, type Phrases } from "./phrases.ts";
export { Random } from "./random.ts";
export { peopleIn, SHARED_SEAT, seatsProblem } from "./seats.ts";
export { textFault, textProblem } from "./text.ts";
