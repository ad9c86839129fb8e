export { describeDatabase } from "./database-health.ts";
export * from "./definition.ts";
export * from "./feeds.ts";
export * from "./refusal.ts";
export * from "./socket.ts";
