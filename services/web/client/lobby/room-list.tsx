import type { ListRoomsResponse } from "@orrery/protocol/lobby/v1/lobby";
import { Phase, type RoomSummary } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, Player } from "#kit";
import { titleOf } from "./game-hook.ts";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";
import "./play-menu.css";

const REFRESH_MS = 5000;

export function useRooms(game: string): ListRoomsResponse | undefined {
  const rooms = lobby.useQuery("listRooms", { game });
  useEffect(() => {
    const timer = setInterval(() => document.hidden || rooms.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [game]);
  return rooms.value;
}

export function RoomList({ rooms, showGame }: { rooms: readonly RoomSummary[]; showGame?: boolean }): JSX.Element {
  return (
    <ul class="room-list">
      {rooms.map(({ roomId, code, game, hostId, players, seats, phase }) => (
        <li key={roomId}>
          <a href={roomPath(code)}>
            {showGame ? <strong>{titleOf(game)}</strong> : <Player playerId={hostId} />}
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
