import type { Member, RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, useTapGuard } from "#kit";
import { LastRanking } from "./last-ranking.tsx";
import { lobby } from "./lobby.ts";
import { MemberDialog } from "./member-dialog.tsx";
import "./members.css";
import { t } from "./messages.ts";
import { BotIcon, isAway, nameOf, Person, Portrait } from "./person.tsx";
import type { RoomLink } from "./use-room.ts";

interface Props {
  readonly link: RoomLink;
  readonly room: RoomView;
}

export function Members({ link, room }: Props): JSX.Element {
  const [managedId, setManagedId] = useState("");
  const managed = room.members.find(({ playerId }) => playerId === managedId);
  const seated = room.members.filter((member) => member.seated);
  const unseated = room.members.filter((member) => !member.seated);
  const missing = Math.max(0, (room.game?.minSeats ?? 0) - seated.length);
  const free = room.match ? 0 : room.seats - seated.length;
  // Adding bots, or letting someone back in, moves the next button under the finger.
  useTapGuard(link.isHost && `${seated.filter(({ bot }) => bot).length} ${room.removedIds.length}`);

  const tile = (member: Member): JSX.Element => {
    const canManage = member !== link.me && (!member.bot || (link.isHost && !room.match));
    const onManage = canManage ? () => setManagedId(member.playerId) : undefined;
    return <MemberTile key={member.playerId} link={link} room={room} member={member} onManage={onManage} />;
  };
  return (
    <section class="panel stack room-members">
      <div class="row spread">
        <h2>{t.players}</h2>
        <span class="chip">
          <Icon name="people" /> {t.seatsTaken(seated.length, room.seats)}
        </span>
      </div>
      <ul class="seat-grid">
        {seated.map(tile)}
        {Array.from({ length: Math.min(free, Math.max(missing, 1)) }, (_, at) => (
          <li key={at} class="seat-tile seat-free">
            <span class="seat-ring" />
            <span class="small muted">{t.freeSeat}</span>
          </li>
        ))}
      </ul>
      {!room.match && room.lastMatchId && <LastRanking game={room.game?.game ?? ""} matchId={room.lastMatchId} />}
      {!room.match && <SeatActions link={link} room={room} free={free} missing={missing} />}
      {unseated.length > 0 && (
        <>
          <h3 class="eyebrow">{room.game?.allowsSpectators ? t.spectators : t.bench}</h3>
          <ul class="seat-grid">{unseated.map(tile)}</ul>
        </>
      )}
      {room.removedIds.length > 0 && <Removed link={link} room={room} />}
      {managed && (link.isHost || !managed.bot) && (
        <MemberDialog link={link} roomId={room.roomId} member={managed} onClose={() => setManagedId("")} />
      )}
    </section>
  );
}

function MemberTile({ link, room, member, onManage }: Props & { member: Member; onManage?(): void }): JSX.Element {
  const { playerId, bot, ready, seated, wins } = member;
  const isHost = playerId === room.hostId;
  const showsReadiness = seated && !bot && !isHost && !room.match;
  const name = nameOf(link, playerId);
  const facts = [member === link.me && t.you, isHost && t.host, bot && t.bot, isAway(link, playerId) && t.away];
  return (
    <li class={showsReadiness && ready ? "seat-tile seat-ready" : "seat-tile"}>
      <Portrait link={link} playerId={playerId} />
      <bdi class="seat-name">{name}</bdi>
      <span class="seat-facts muted">{facts.filter(Boolean).join(" · ")}</span>
      {showsReadiness && (
        <span class={ready ? "seat-facts good" : "seat-facts muted"}>
          {ready && <Icon name="check" />} {ready ? t.ready : t.notReady}
        </span>
      )}
      {wins > 0 && <span class="seat-facts seat-wins">{t.wins(wins)}</span>}
      {onManage && <button type="button" class="seat-manage" aria-label={t.manage(name)} onClick={onManage} />}
    </li>
  );
}

function SeatActions({ link, room, free, missing }: Props & { free: number; missing: number }): JSX.Element {
  const { roomId, game } = room;
  const addBots = lobby.useCommand("addBots");
  const stand = lobby.useCommand("setSeated");
  // The answer can come before the view that shows the bots, and a second tap between the two would add more.
  useTapGuard(addBots.pending);
  const counts = link.isHost && game?.seatsAgainstBots && free > 0 ? [1, ...(missing > 1 ? [missing] : [])] : [];
  return (
    <div class="row seat-actions">
      {counts.map((count) => (
        <Button
          key={count}
          size="small"
          pending={addBots.request?.count === count}
          onClick={() => addBots.run({ roomId, count })}
        >
          <BotIcon />
          {count === 1 ? t.addBot : t.fillWithBots(count)}
        </Button>
      ))}
      {link.me?.seated && game?.allowsSpectators && (
        <Button
          kind="quiet"
          size="small"
          icon="eye"
          pending={stand.pending}
          onClick={() => stand.run({ roomId, seated: false })}
        >
          {t.stand}
        </Button>
      )}
    </div>
  );
}

function Removed({ link, room: { roomId, removedIds } }: Props): JSX.Element {
  const readmit = lobby.useCommand("readmit");
  return (
    <>
      <h3 class="eyebrow">{t.removed}</h3>
      <ul class="people">
        {removedIds.map((playerId) => (
          <li key={playerId}>
            <Person link={link} playerId={playerId} />
            <Button size="small" onClick={() => readmit.run({ roomId, playerId })}>
              {t.readmit}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
