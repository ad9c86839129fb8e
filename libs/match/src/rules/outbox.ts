import {
  GameRegistered,
  RoomMatchEnded,
  RoomMatchRefused,
  RoomMatchStarted,
  RoomSeatAnswered,
  RoomSettingsShown,
} from "@orrery/protocol/platform/v1/rooms";
import { accept, type Decider, type MessageOf } from "@orrery/rules";

/** What a game tells the lobby. Add them to the service's `events`. */
export const roomEvents = {
  GameRegistered,
  RoomMatchStarted,
  RoomMatchRefused,
  RoomMatchEnded,
  RoomSeatAnswered,
  RoomSettingsShown,
};
export const publicRoomEvents = Object.keys(roomEvents) as (keyof typeof roomEvents)[];
export type RoomEvent = MessageOf<typeof roomEvents>;

function fingerprint(event: RoomEvent): string {
  return `${event.type} ${roomEvents[event.type].encode(event as never).finish()}`;
}

/** Publishes an event unless it repeats the last one, so a restart or a second replica adds nothing. */
export const outbox: Decider<{ readonly last: string }, RoomEvent | undefined, RoomEvent> = {
  initial: { last: "" },
  decide: ({ last }, event) => (!event || fingerprint(event) === last ? accept() : accept(event)),
  evolve: (_, event) => ({ last: fingerprint(event) }),
};
