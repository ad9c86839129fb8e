import type { ListRoomsResponse } from "@orrery/protocol/lobby/v1/lobby";
import { Phase, type RoomSummary } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Icon, Player, useRefresh } from "#kit";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";
import "./play-menu.css";

const REFRESH_MS = 5000;

export function useRooms(game: string): ListRoomsResponse | undefined {
  const rooms = lobby.useQuery("listRooms", { game });
  useRefresh(rooms, REFRESH_MS);
  return rooms.value;
}

export function RoomList({ rooms }: { rooms: readonly RoomSummary[] }): JSX.Element {
  return (
    <ul class="room-list">
      {rooms.map(({ roomId, code, hostId, players, seats, phase }) => (
        <li key={roomId}>
          <a href={roomPath(code)}>
            {hostId ? <Player playerId={hostId} /> : <span>{t.quickPlay}</span>}
            <span class="small muted">
              {code} · {phase === Phase.WAITING ? t.seatsTaken(players, seats) : t.playing}
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
