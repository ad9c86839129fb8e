import type { RoomMatch, RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, useBack, useTapGuard, words } from "#kit";
import { Invitation } from "./invitation.tsx";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { BotIcon, nameOf, Person } from "./person.tsx";
import { RoomProblem } from "./room-problem.tsx";
import type { RoomLink } from "./use-room.ts";

/** During a match: lets the host give a seat to another phone or a bot, and others take over from an absent host. */
export function SeatsButton({ link, compact }: { link: RoomLink; compact?: boolean }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { room } = link;
  if (!room?.match || !room.game?.reissuesSeats) return null;
  if (!link.isHost) return <ClaimButton link={link} />;
  return (
    <>
      <Button icon="device" label={t.reissue} onClick={() => setOpen(true)}>
        {!compact && t.reissue}
      </Button>
      {isOpen && <SeatsDialog link={link} room={room} match={room.match} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ClaimButton({ link: { room, canClaim } }: { link: RoomLink }): JSX.Element | null {
  const claim = lobby.useCommand("claimRoom");
  if (!room || !canClaim) return null;
  return (
    <Button pending={claim.pending} onClick={() => claim.run({ roomId: room.roomId })}>
      {t.claim}
    </Button>
  );
}

function SeatsDialog(props: { link: RoomLink; room: RoomView; match: RoomMatch; onClose(): void }): JSX.Element {
  const { link, room, match, onClose } = props;
  const [seat, setSeat] = useState<number | undefined>(undefined);
  const reissue = lobby.useCommand("reissueSeat");
  const holder = seat === undefined ? undefined : match.seats[seat];
  // The phone that has just joined comes first.
  const candidates = room.members
    .toReversed()
    .filter(
      ({ playerId, seated }) =>
        !seated && match.seats.every((other) => other === holder || !other.heldBy.includes(playerId)),
    );
  useTapGuard(holder ? `${seat} ${candidates[0]?.playerId}` : "seats");
  useBack(() => setSeat(undefined), holder !== undefined);

  if (!holder) {
    return (
      <Dialog title={t.reissue} onClose={onClose}>
        <p class="muted">{t.reissueAbout}</p>
        <RoomProblem room={room} />
        <ul class="people">
          {match.seats.map(({ playerId, nextPlayerId }, at) => (
            <li key={playerId}>
              <Person link={link} playerId={playerId} />
              <Button
                size="small"
                label={t.seatOf(nameOf(link, playerId))}
                pending={nextPlayerId !== ""}
                onClick={() => setSeat(at)}
              >
                {t.move}
              </Button>
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }

  const giveTo = async (toPlayerId: string): Promise<void> => {
    if (await reissue.run({ roomId: room.roomId, matchId: match.matchId, seat, toPlayerId })) setSeat(undefined);
  };
  return (
    <Dialog title={t.seatOf(nameOf(link, holder.playerId))} onClose={onClose}>
      <p class="muted">{t.reissueSteps}</p>
      <Invitation room={room} />
      <ul class="people" aria-live="polite">
        {candidates.length === 0 && <li class="muted">{t.noCandidate}</li>}
        {candidates.map(({ playerId }) => (
          <li key={playerId}>
            <Person link={link} playerId={playerId} />
            <Button
              kind="primary"
              size="small"
              pending={reissue.request?.toPlayerId === playerId}
              onClick={() => giveTo(playerId)}
            >
              {t.giveSeat}
            </Button>
          </li>
        ))}
      </ul>
      <div class="dialog-actions">
        <Button onClick={() => setSeat(undefined)}>{words.back}</Button>
        {!holder.bot && Boolean(room.game?.seatsAgainstBots) && (
          <Button pending={reissue.request?.toPlayerId === ""} onClick={() => giveTo("")}>
            <BotIcon />
            {t.giveToBot}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
