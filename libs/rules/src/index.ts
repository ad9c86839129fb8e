export * from "./decider.ts";
export { Random } from "./random.ts";
export { textProblem } from "./text.ts";
