import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, LinkButton, Loaded, navigate, Screen, type ScreenProps, words } from "#kit";
import { InviteFriends } from "../friends/invite-friends.tsx";
import { ActionBar } from "./action-bar.tsx";
import { gameNamed, matchPath, titleOf } from "./game-hook.ts";
import { Invitation } from "./invitation.tsx";
import { lobby } from "./lobby.ts";
import { Members } from "./members.tsx";
import { t } from "./messages.ts";
import { t as queueWords } from "./queue/messages.ts";
import "./room.css";
import { RoomChat } from "./room-chat.tsx";
import { SettingsPanel } from "./settings-panel.tsx";
import { useRoomSounds } from "./sounds.ts";
import { useEntrance } from "./use-entrance.ts";
import { type RoomLink, useRoom } from "./use-room.ts";

/** To follow a room's link is to join it. */
export default function RoomScreen({ params: { code } }: ScreenProps<"code">): JSX.Element {
  const joined = lobby.useQuery("joinRoom", { code });
  const link = useRoom(joined.value?.roomId);
  if (link.room) return <Room link={link} room={link.room} />;

  const reload = (): void => {
    joined.reload();
    link.remote.reload();
  };
  return (
    <Screen title={t.room} hideTitle>
      <Loaded<unknown> from={{ ...(joined.value && !joined.problem ? link.remote : joined), reload }}>
        {() => null}
      </Loaded>
    </Screen>
  );
}

function Room({ link, room }: { link: RoomLink; room: RoomView }): JSX.Element {
  const game = room.game?.game ?? "";
  useEntrance(link, (matchId) => matchPath(room, matchId));
  useRoomSounds(room);

  const actions = (
    <>
      {gameNamed(game)?.rules && <LinkButton href={`/rules/${game}`} icon="help" label={words.rules} />}
      <LeaveButton link={link} room={room} />
    </>
  );
  return (
    <Screen title={titleOf(game)} actions={actions} class="room">
      <div class="room-layout">
        {room.hostId ? (
          <section class="panel room-invitation" aria-label={t.invite}>
            <Invitation room={room} />
            <InviteFriends room={room} />
          </section>
        ) : (
          <section class="panel stack centred room-invitation">
            <h2>{queueWords.found}</h2>
            {room.found && <p class="chip">{room.found.isRated ? queueWords.ratedMatch : queueWords.casualMatch}</p>}
          </section>
        )}
        <Members link={link} room={room} />
        <SettingsPanel link={link} room={room} />
        <RoomChat link={link} roomId={room.roomId} />
        <ActionBar link={link} room={room} />
      </div>
    </Screen>
  );
}

function LeaveButton({ link, room: { roomId, match, found } }: { link: RoomLink; room: RoomView }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const leave = lobby.useCommand("leaveRoom");
  const leaveNow = (): void => {
    void leave.run({ roomId });
    // Without waiting, or the room would first tell its leaver that it cannot be found.
    navigate("/", { replace: true });
  };
  return (
    <>
      <Button icon="leave" label={t.leave} onClick={() => (match && link.me?.seated ? setAsking(true) : leaveNow())} />
      {isAsking && (
        <Confirm title={t.leave} action={t.leave} danger onConfirm={leaveNow} onClose={() => setAsking(false)}>
          <p>{found?.isRated && found.matchId === match?.matchId ? queueWords.leaveRated : t.leaveMatch}</p>
        </Confirm>
      )}
    </>
  );
}
