export { Chat } from "./chat.ts";
export type { Grant } from "./grant.ts";
export { chatMigration } from "./tables.ts";
