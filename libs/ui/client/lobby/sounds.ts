import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import { useSound } from "#kit";

/** For those who wait with their eyes elsewhere: people come, go and get ready. */
export function useRoomSounds({ members }: RoomView): void {
  const ready = members.filter((member) => member.ready && !member.bot).length;
  useSound(members.length, (before) => (members.length > before ? "arrive" : "leave"));
  useSound(ready, (before) => (ready > before ? "tap" : undefined));
}
