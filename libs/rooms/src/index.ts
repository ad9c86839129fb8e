export { publicRoomEvents, roomEvents } from "./rules/outbox.ts";
export { type RoomGame, type RoomStart, serveRooms } from "./serve-rooms.ts";
