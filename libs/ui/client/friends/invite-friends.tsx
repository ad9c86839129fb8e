import type { Friend } from "@orrery/protocol/lobby/v1/friends";
import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon } from "#kit";
import { circle } from "./circle.ts";
import { friends, onlineFirst } from "./friends.ts";
import { t } from "./messages.ts";
import { PersonRow, useName } from "./person-row.tsx";

const FIRST_SHOWN = 3;

/** The friends who are not in the room, each a tap from an invitation. */
export function InviteFriends({ room: { roomId, members } }: { room: RoomView }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const absent = onlineFirst(circle.value?.friends ?? []).filter(
    (friend) => !members.some(({ playerId }) => playerId === friend.playerId),
  );
  if (absent.length === 0) return null;
  const shown = showsAll ? absent : absent.slice(0, FIRST_SHOWN);
  return (
    <div class="friend-invites">
      <h2 class="visually-hidden">{t.inviteFriends}</h2>
      <ul class="friend-list">
        {shown.map((friend) => (
          <Invitee key={friend.playerId} roomId={roomId} {...friend} />
        ))}
      </ul>
      {shown.length < absent.length && (
        <Button kind="quiet" size="small" onClick={() => setShowsAll(true)}>
          {t.showAll(absent.length)}
        </Button>
      )}
    </div>
  );
}

function Invitee({ playerId, isOnline, invitedToRoomId, roomId }: Friend & { roomId: string }): JSX.Element {
  const invite = friends.useCommand("inviteFriend");
  const name = useName(playerId);
  return (
    <PersonRow playerId={playerId} isOnline={isOnline} note={isOnline ? t.online : t.offline}>
      {invitedToRoomId === roomId ? (
        <span class="chip friend-chip" role="status">
          <Icon name="check" /> {t.invited}
        </span>
      ) : (
        <Button
          size="small"
          label={t.inviteWho(name)}
          pending={invite.pending}
          onClick={() => invite.run({ playerId, roomId })}
        >
          {t.invite}
        </Button>
      )}
    </PersonRow>
  );
}
