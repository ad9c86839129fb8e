export { isRefusal, RefusalError } from "@orrery/protocol";
export type { CallOptions } from "./calls.ts";
export { type ClientOptions, type MethodName, OrreryClient, type Request, type Response } from "./client.ts";
export { newCommandId } from "./command-id.ts";
export type { Status } from "./connection.ts";
export { framesOf, holdersAt, MOVES_PER_PAGE, pageOfMove } from "./replay.ts";
export { upload } from "./upload.ts";
export type { Watcher } from "./watches.ts";
