export * from "./definition.ts";
export * from "./feeds.ts";
export * from "./refusal.ts";
export * from "./socket.ts";
