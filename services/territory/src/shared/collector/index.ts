export { collector } from "./collector.ts";
export { type Body, type CollectorRun, type Foe, type FoeKind, FULL_CHARGE, PIXEL } from "./state.ts";
export { gustOf, toughened } from "./twists.ts";
