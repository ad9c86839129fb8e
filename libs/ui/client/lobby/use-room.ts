import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import type { GetRoomResponse } from "@orrery/protocol/lobby/v1/lobby";
import type { Member, RoomView } from "@orrery/protocol/lobby/v1/room";
import { botName, tellApart } from "@orrery/sdk";
import { profile, type Remote, usePlayers } from "#kit";
import { gameNamed } from "./game-hook.ts";
import { lobby } from "./lobby.ts";

export interface RoomLink {
  readonly remote: Remote<GetRoomResponse>;
  /** Undefined until it arrives, and for someone who is not in the room. */
  readonly room: RoomView | undefined;
  readonly me: Member | undefined;
  readonly isHost: boolean;
  /** Undefined until it is known. */
  readonly presentIds: readonly string[] | undefined;
  readonly canClaim: boolean;
  /** By id, with bots named and namesakes told apart. */
  readonly names: ReadonlyMap<string, PlayerName>;
}

/** Follows a room, and shows the player as present in it. `playerIds` are named even if the room does not know them. */
export function useRoom(roomId: string | undefined, playerIds: readonly string[] = []): RoomLink {
  const request = roomId ? { roomId } : undefined;
  const remote = lobby.useView("getRoom", request);
  const presence = lobby.useView("getPresence", request).value;
  const room = remote.problem ? undefined : remote.value?.room;

  const seats = room?.match?.seats ?? [];
  const keepsName = gameNamed(room?.game?.game ?? "")?.room?.botKeepsName;
  const bearers = new Map(seats.map(({ playerId, heldBy }) => [playerId, (keepsName && heldBy.at(-1)) || playerId]));
  const known = [...seats, ...(room?.members ?? [])].map(({ playerId }) => bearers.get(playerId) ?? playerId);
  // Seats first, so that nobody's number changes during a match.
  const ids = [...new Set([...playerIds, ...known, ...(room?.removedIds ?? [])])];
  const accounts = usePlayers(ids.filter((id) => !botName(id)));
  const named = ids.flatMap((playerId) => {
    const displayName = botName(playerId);
    return displayName ? [{ playerId, displayName, avatar: "" }] : (accounts.get(playerId) ?? []);
  });
  const labels = tellApart(named.map(({ displayName }) => displayName));
  const names = new Map(named.map((name, at) => [name.playerId, { ...name, displayName: labels[at] ?? "" }]));
  for (const [holderId, bearerId] of bearers) {
    const name = names.get(bearerId);
    if (name) names.set(holderId, name);
  }

  return {
    remote,
    room,
    me: room?.members.find(({ playerId }) => playerId === profile.value?.playerId),
    isHost: room !== undefined && room.hostId === profile.value?.playerId,
    presentIds: presence?.presentIds,
    canClaim: presence?.canClaim ?? false,
    names,
  };
}
