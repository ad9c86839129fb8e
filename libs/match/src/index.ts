export { type BannedTable, bannedIds, bannedTable, recordBan } from "./banned.ts";
export type { ReplayedGame } from "./replays/game.ts";
export { type ReplayHandlers, Replays } from "./replays/replays.ts";
export { replayEvents } from "./replays/withdrawals.ts";
export type { RoomGame, RoomStart } from "./rooms/room-game.ts";
export { serveRooms } from "./rooms/serve-rooms.ts";
export { publicRoomEvents, roomEvents } from "./rules/outbox.ts";
export { type Matches, serveLifecycle } from "./serve-lifecycle.ts";
export { matchEvents, publicMatchEvents, serveMatches } from "./serve-matches.ts";
