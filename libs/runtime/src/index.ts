export type { Contents, Migrations, ReadModel, Versioned } from "@orrery/event-store";
export { isRefusal, RefusalError } from "@orrery/protocol";
export { type Call, commandIdReused } from "./calls/call.ts";
export type { Handlers } from "./calls/router.ts";
export { type Source, View } from "./live/view.ts";
export { runService } from "./run-service.ts";
export type { Origin, Projection, Service } from "./service.ts";
export type { Recorded } from "./streams/event-codec.ts";
export type { Streams } from "./streams/streams.ts";
