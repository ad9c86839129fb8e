import { Phase, type RoomSummary } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, defineMessages, plural, profile, ResumeCard, useModule, usePlayer, useRefresh } from "#kit";
import { PushOffer } from "../push/controls.tsx";
import { gameNamed, matchPath, titleOf } from "./game-hook.ts";
import { lobby, roomPath } from "./lobby.ts";

const REFRESH_MS = 15_000;
/** Each takes up to two of a socket's watches, so only the first are followed live. */
const MAX_FOLLOWED = 12;
const SHOWN_AT_FIRST = 4;

const t = defineMessages({
  en: {
    playing: "Match under way",
    waiting: (code: string, players: number) => `Room ${code} · ${plural(players, "player")}`,
    yourTurn: "Your turn",
    turnOf: (name: string) => `Waiting for ${name}`,
    getReady: "Ready?",
    start: "All ready",
    leave: (code: string) => `Leave room ${code}`,
    more: (count: number) => plural(count, "more room"),
  },
  fr: {
    playing: "Partie en cours",
    waiting: (code, players) => `Salon ${code} · ${plural(players, "joueur")}`,
    yourTurn: "À vous",
    turnOf: (name) => `On attend ${name}`,
    getReady: "Prêt ?",
    start: "Tous prêts",
    leave: (code) => `Quitter le salon ${code}`,
    more: (count) => plural(count, "autre salon", "autres salons"),
  },
});

const waitsForMe = ({ turn }: RoomSummary): boolean => turn?.playerIds.includes(profile.value?.playerId ?? "") ?? false;

/** The player's rooms, for the home screen. Those that wait for their move come first, then the other matches. */
export default function OwnRooms(): JSX.Element {
  const list = lobby.useQuery("listRooms", {}, { keep: true });
  useRefresh(list, REFRESH_MS);
  const [showsAll, setShowsAll] = useState(false);
  const mine = list.value?.mine ?? [];
  const playing = mine.filter(({ phase }) => phase !== Phase.WAITING);
  playing.sort((one, other) => Number(waitsForMe(other)) - Number(waitsForMe(one)));
  const rooms = [...playing, ...mine.filter((room) => !playing.includes(room))];
  const shown = showsAll ? rooms : rooms.slice(0, Math.max(SHOWN_AT_FIRST, playing.length));
  return (
    <>
      {shown.map((room, at) => (
        <RoomCard key={room.roomId} summary={room} isFollowed={at < MAX_FOLLOWED} onLeft={list.reload} />
      ))}
      {shown.length < rooms.length && (
        <li>
          <Button kind="quiet" icon="plus" onClick={() => setShowsAll(true)}>
            {t.more(rooms.length - shown.length)}
          </Button>
        </li>
      )}
      {playing.some(({ turn }) => turn) && <PushOffer about="turn" as="li" />}
    </>
  );
}

interface RoomCardProps {
  readonly summary: RoomSummary;
  readonly isFollowed: boolean;
  onLeft(): void;
}

/** It does not watch the room's presence, since to be at home is not to be there. */
function RoomCard({ summary, isFollowed, onLeft }: RoomCardProps): JSX.Element | null {
  const { roomId, code, game } = summary;
  const remote = lobby.useView("getRoom", isFollowed ? { roomId } : undefined);
  const leave = lobby.useCommand("leaveRoom");
  const room = remote.value?.room;
  const seated = room?.members.filter((member) => member.seated && !member.bot);
  const me = seated?.find(({ playerId }) => playerId === profile.value?.playerId);
  const matchId = me && room?.phase === Phase.PLAYING ? room.match?.matchId : undefined;
  const useTurn = useModule(matchId ? gameNamed(game)?.room?.turn : undefined);
  const [awaitedId = "", ...alsoAwaited] = summary.turn?.playerIds ?? [];
  const awaited = usePlayer(alsoAwaited.length > 0 || waitsForMe(summary) ? "" : awaitedId);
  if (remote.problem) return null;

  const card = { href: roomPath(code), art: gameNamed(game)?.tile?.art, title: titleOf(game) };
  if ((room ?? summary).phase !== Phase.WAITING) {
    const about = awaited ? t.turnOf(awaited.displayName) : t.playing;
    const match = { ...card, href: (room && matchPath(room, matchId)) ?? card.href, about };
    if (useTurn && matchId) return <MatchCard {...match} {...{ useTurn, matchId }} />;
    return <ResumeCard {...match} call={waitsForMe(summary) ? t.yourTurn : undefined} />;
  }

  const isHost = me?.playerId === room?.hostId;
  const others = seated?.filter((member) => member !== me) ?? [];
  const isLast = others.length > 0 && others.every(({ ready, playerId }) => ready || playerId === room?.hostId);
  const call = !me || !isLast ? undefined : isHost ? t.start : me.ready ? undefined : t.getReady;
  return (
    <ResumeCard {...card} about={t.waiting(code, seated?.length ?? summary.players)} call={call}>
      <Button
        kind="quiet"
        icon="close"
        label={t.leave(code)}
        pending={leave.pending}
        onClick={() => leave.run({ roomId }).then(onLeft)}
      />
    </ResumeCard>
  );
}

type MatchCardProps = Parameters<typeof ResumeCard>[0] & { matchId: string; useTurn(matchId: string): boolean };

function MatchCard({ useTurn, matchId, ...card }: MatchCardProps): JSX.Element {
  // The live answer is newer than the list's.
  return <ResumeCard {...card} {...(useTurn(matchId) && { call: t.yourTurn, about: t.playing })} />;
}
