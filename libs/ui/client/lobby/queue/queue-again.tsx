import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Button, navigate, profile } from "#kit";
import { AddFromMatch } from "../../friends/add-from-match.tsx";
import { LastRanking } from "../last-ranking.tsx";
import { t } from "./messages.ts";
import "./queue.css";
import { queue, queuePath } from "./queue.ts";

/** For the end of a match that the queue found: what it did to the rating, and the way back in with the same party. */
export function QueueAgain({ room, matchId }: { room: RoomView; matchId: string }): JSX.Element {
  const game = room.game?.game ?? "";
  const ticket = queue.useQuery("getTicket", {}).value?.ticket;
  const partyIds = ticket?.room?.roomId === room.roomId ? [profile.value?.playerId ?? "", ...ticket.withPlayerIds] : [];
  // The room hears of the end a moment after the players do.
  const isEnding = room.match?.matchId === matchId;
  return (
    <>
      {room.found?.isRated && (
        <div class="queue-rating">
          {!isEnding && <LastRanking game={game} matchId={matchId} worded={(ranking) => ranking} />}
        </div>
      )}
      <Button kind="primary" pending={isEnding} onClick={() => navigate(queuePath(game, partyIds))}>
        {t.another}
      </Button>
      <AddFromMatch matchId={matchId} game={game} isOver={!isEnding} />
    </>
  );
}
