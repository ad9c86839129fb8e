export * from "./decider.ts";
export { BotFault, tolerate } from "./fault.ts";
export { memoized } from "./memoized.ts";
export { Random } from "./random.ts";
export { peopleIn, SHARED_SEAT, seatsProblem } from "./seats.ts";
export { textProblem } from "./text.ts";
