import { Phase } from "@orrery/protocol/lobby/v1/room";
import { useEffect } from "preact/hooks";
import { navigate, playSound, stored } from "#kit";
import type { RoomLink } from "./use-room.ts";

const entered = stored<string[]>("lobby.entered", []);
const MAX_REMEMBERED_MATCHES = 20;

/** Takes the player to the room's match, once, so that they can come back. Without a path, they stay. */
export function useEntrance({ room, me }: RoomLink, pathTo: (matchId: string) => string | undefined): void {
  const matchId = room?.phase === Phase.PLAYING ? room.match?.matchId : undefined;
  const path = matchId ? pathTo(matchId) : undefined;
  // With the seat in it, a spectator who is given one is taken there again.
  const entry = path && `${matchId} ${me?.seated}`;

  useEffect(() => {
    if (!path || !entry || entered.value.includes(entry)) return;
    entered.value = [...entered.value, entry].slice(-MAX_REMEMBERED_MATCHES);
    playSound("turn");
    navigate(path);
  }, [entry]);
}
