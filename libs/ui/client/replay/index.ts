export { handoverNews } from "./handover.ts";
export { Replay, type ReplayProps } from "./replay.tsx";
export type { ReplayService } from "./service.ts";
export { ReplayLinks } from "./share.tsx";
export type { Moment } from "./use-moment.ts";
