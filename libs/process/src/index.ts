export { type Certificate, certifiedHost, readCertificate } from "./certificate.ts";
export { gathered, oncePerTurn } from "./gather.ts";
export type { Logger } from "./log.ts";
export { lookUpReplicas } from "./look-up.ts";
export { Loop } from "./loop.ts";
export { readSeed } from "./read-seed.ts";
export { cannotListen, listen, runProcess, type Stop } from "./run-process.ts";
export * from "./settings.ts";
export { meter, type Span, startSpan } from "./spans.ts";
