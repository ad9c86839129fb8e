export { type ReplayedGame, type ReplayHandlers, Replays, replayEvents } from "@orrery/replays";
export { publicRoomEvents, type RoomGame, type RoomStart, roomEvents, serveRooms } from "@orrery/rooms";
export { type Matches, serveLifecycle } from "./serve-lifecycle.ts";
export { matchEvents, publicMatchEvents, serveMatches } from "./serve-matches.ts";
export { type BannedTable, bannedTable, readStandings, recordBan, type Standings } from "./standings.ts";
