import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Button, LinkButton, navigate, screenPath } from "#kit";
import { AddFromMatch } from "../friends/add-from-match.tsx";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";
import { QueueAgain } from "./queue/queue-again.tsx";
import { useEntrance } from "./use-entrance.ts";
import type { RoomLink } from "./use-room.ts";

/** Shows nothing to someone who is not in the room. */
export function BackToRoom({ link: { room }, compact }: { link: RoomLink; compact?: boolean }): JSX.Element | null {
  if (!room) return null;
  if (compact) return <LinkButton href={roomPath(room.code)} icon="people" label={t.backToRoom} />;
  return (
    <LinkButton href={roomPath(room.code)} icon="people">
      {t.backToRoom}
    </LinkButton>
  );
}

/**
 * For the end of a match. It leads back to the room, ready; alone with bots, straight into the next match. Whoever is
 * still here when the next one starts is taken to the same screen of it. A found match leads back to the queue.
 */
export function PlayAgain({ link, matchId }: { link: RoomLink; matchId: string }): JSX.Element | null {
  const { room, me, isHost } = link;
  useEntrance(link, (nextId) => (nextId === matchId ? undefined : screenPath.peek().replace(matchId, nextId)));
  const ready = lobby.useCommand("setReady");
  const start = lobby.useCommand("startMatch");
  if (!room) return null;
  if (room.found?.matchId === matchId && me?.seated) return <QueueAgain room={room} matchId={matchId} />;
  const { roomId, code, members, phase } = room;

  async function playAgain(): Promise<void> {
    if (phase === Phase.WAITING && me?.seated) {
      if (isHost && members.filter(({ bot }) => !bot).length === 1) await start.run({ roomId });
      else await ready.run({ roomId, ready: true });
    }
    navigate(roomPath(code));
  }

  // The room hears of the end a moment after the players do.
  const isEnding = room.match?.matchId === matchId;
  return (
    <>
      {" "}
      <Button kind="primary" pending={isEnding || ready.pending || start.pending} onClick={playAgain}>
        {t.playAgain}
      </Button>
      <AddFromMatch matchId={matchId} game={room.game?.game ?? ""} isOver={!isEnding} />
    </>
  );
}
