import { Phase, type RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Button, formatList, LinkButton, useTapGuard } from "#kit";
import { matchPath } from "./game-hook.ts";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { nameOf } from "./person.tsx";
import { RoomProblem } from "./room-problem.tsx";
import { ClaimButton, SeatsButton } from "./seats-dialog.tsx";
import type { RoomLink } from "./use-room.ts";

interface Props {
  readonly link: RoomLink;
  readonly room: RoomView;
}

const MAX_NAMES_AWAITED = 3;

/** What the room is waiting for, and the one thing that the player can do about it. */
export function ActionBar({ link, room }: Props): JSX.Element {
  const { me, isHost, canClaim } = link;
  const mustForce = isHost && awaited(room).unreadyIds.length > 0;
  // Each of these puts another button in the same place.
  useTapGuard([room.phase, isHost, canClaim, me?.seated, me?.ready, mustForce].join());
  return (
    <div class="room-actions">
      <RoomProblem room={room} />
      <p role="status">{statusOf(link, room)}</p>
      <div class="row">
        {room.match ? <MatchActions link={link} room={room} /> : <WaitingActions link={link} room={room} />}
      </div>
    </div>
  );
}

function awaited({ members, hostId, game }: RoomView): { missing: number; unreadyIds: string[] } {
  const seated = members.filter((member) => member.seated);
  return {
    missing: (game?.minSeats ?? 0) - seated.length,
    unreadyIds: seated.filter(({ playerId, ready }) => !ready && playerId !== hostId).map(({ playerId }) => playerId),
  };
}

function statusOf(link: RoomLink, room: RoomView): string {
  // The marks keep a right-to-left name from reordering its sentence.
  const name = (playerId: string): string => `\u2068${nameOf(link, playerId)}\u2069`;
  if (room.phase === Phase.STARTING) return room.match?.isOverdue ? t.startOverdue : t.starting;
  if (room.match) return link.me?.seated ? t.underWay : t.nextMatch;
  const { missing, unreadyIds } = awaited(room);
  if (unreadyIds.includes(link.me?.playerId ?? "")) return t.sayReady;
  if (missing > 0) return t.needPlayers(missing);
  if (unreadyIds.length === 0) return link.isHost ? t.allReady : t.hostStarts(name(room.hostId));
  const more = unreadyIds.length - MAX_NAMES_AWAITED;
  return t.waitingFor(
    formatList([...unreadyIds.slice(0, MAX_NAMES_AWAITED).map(name), ...(more > 0 ? [t.others(more)] : [])]),
  );
}

function MatchActions({ link, room }: Props): JSX.Element {
  const path = matchPath(room, room.match?.matchId);
  if (room.phase === Phase.STARTING) return <span class="loading-orbit" />;
  return (
    <>
      {room.game?.reissuesSeats ? <SeatsButton link={link} /> : <ClaimButton link={link} />}
      {path && (
        <LinkButton kind="primary" href={path}>
          {link.me?.seated ? t.toMatch : t.watch}
        </LinkButton>
      )}
    </>
  );
}

function WaitingActions({ link, room }: Props): JSX.Element {
  const { roomId, members, seats } = room;
  const { me, isHost } = link;
  const start = lobby.useCommand("startMatch");
  const ready = lobby.useCommand("setReady");
  const sit = lobby.useCommand("setSeated");
  const { missing, unreadyIds } = awaited(room);
  const force = unreadyIds.length > 0 && missing <= 0;
  const canSit = !me?.seated && members.filter(({ seated, bot }) => seated && !bot).length < seats;
  const lastMatch = matchPath(room, room.lastMatchId);
  return (
    <>
      {lastMatch && (
        <LinkButton kind="quiet" href={lastMatch}>
          {t.lastMatch}
        </LinkButton>
      )}
      <ClaimButton link={link} />
      {canSit && (
        <Button
          kind={isHost ? "plain" : "primary"}
          pending={sit.pending}
          onClick={() => sit.run({ roomId, seated: true })}
        >
          {t.sit}
        </Button>
      )}
      {me?.seated && !isHost && (
        <Button
          kind={me.ready ? "plain" : "primary"}
          pending={ready.pending}
          onClick={() => ready.run({ roomId, ready: !me.ready })}
        >
          {me.ready ? t.imNotReady : t.imReady}
        </Button>
      )}
      {isHost && (
        <Button
          kind={force ? "plain" : "primary"}
          disabled={missing > 0}
          pending={start.pending}
          onClick={() => start.run({ roomId, force })}
        >
          {force ? t.startAnyway : t.start}
        </Button>
      )}
    </>
  );
}
