import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Button, LinkButton, navigate } from "#kit";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";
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

/** For the end of a match. It leads back to the room, ready; alone with bots, straight into the next match. */
export function PlayAgain({
  link: { room, me, isHost },
  matchId,
}: {
  link: RoomLink;
  matchId: string;
}): JSX.Element | null {
  const ready = lobby.useCommand("setReady");
  const start = lobby.useCommand("startMatch");
  if (!room) return null;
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
    <Button kind="primary" pending={isEnding || ready.pending || start.pending} onClick={playAgain}>
      {t.playAgain}
    </Button>
  );
}
