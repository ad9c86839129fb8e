export type { RoomGame, RoomStart } from "./room-game.ts";
export { publicRoomEvents, roomEvents } from "./rules/outbox.ts";
export { serveRooms } from "./serve-rooms.ts";
