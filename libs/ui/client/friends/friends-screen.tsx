import type { GetFriendsResponse } from "@orrery/protocol/lobby/v1/friends";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Icon, Loaded, Screen, useTapGuard } from "#kit";
import { AddPanel } from "./add-panel.tsx";
import { AddButton, BlockButton } from "./buttons.tsx";
import { tieTo } from "./circle.ts";
import { FriendList } from "./friend-list.tsx";
import { friends, records, refusals } from "./friends.ts";
import { t } from "./messages.ts";
import { PersonRow, useName } from "./person-row.tsx";

const MAX_RECENT = 8;
const MORE_ICON = "M5 12h.1M12 12h.1M19 12h.1";

export default function FriendsScreen(): JSX.Element {
  const view = friends.useView("getFriends", {});
  return (
    <Screen title={t.title} back="/" class="friends">
      <Loaded from={view}>{(value) => <Circle {...value} />}</Loaded>
    </Screen>
  );
}

function Circle({ switches, friends: list, askerIds, askedIds, blockedIds }: GetFriendsResponse): JSX.Element {
  const remove = friends.useCommand("removeFriend");
  const played = records.useQuery("listMatches", {}).value?.matches ?? [];
  const recentIds = [...new Set(played.flatMap(({ otherPlayerIds }) => otherPlayerIds))].filter((id) => !tieTo(id));
  // An answered row goes, and the next one moves under the finger.
  useTapGuard([askerIds, askedIds, blockedIds].map(({ length }) => length).join());
  const offer = (playerId: string): JSX.Element => <Offer playerId={playerId} />;
  return (
    <div class="friend-columns">
      <div class="stack">
        <People title={t.requests} playerIds={askerIds} actions={offer} />
        {switches?.friends ? <FriendList list={list} /> : <p class="panel muted">{refusals.friends_off}</p>}
        <People title={t.recent} playerIds={recentIds.slice(0, MAX_RECENT)} actions={offer} />
      </div>
      <div class="stack">
        {switches?.friends && <AddPanel />}
        <People
          title={t.sent}
          playerIds={askedIds}
          actions={(playerId) => (
            <Button
              size="small"
              pending={remove.request?.playerId === playerId}
              onClick={() => remove.run({ playerId })}
            >
              {t.cancel}
            </Button>
          )}
        />
        <People
          title={t.blocked}
          playerIds={blockedIds}
          actions={(playerId) => <BlockButton playerId={playerId} size="small" />}
        />
      </div>
    </div>
  );
}

function People({
  title,
  playerIds,
  actions,
}: {
  title: string;
  playerIds: readonly string[];
  actions(playerId: string): ComponentChildren;
}): JSX.Element | null {
  if (playerIds.length === 0) return null;
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="friend-list">
        {playerIds.map((playerId) => (
          <PersonRow key={playerId} playerId={playerId}>
            {actions(playerId)}
          </PersonRow>
        ))}
      </ul>
    </section>
  );
}

/** For someone who could become a friend. */
function Offer({ playerId }: { playerId: string }): JSX.Element {
  const remove = friends.useCommand("removeFriend");
  const [isOpen, setOpen] = useState(false);
  const name = useName(playerId);
  return (
    <>
      <AddButton playerId={playerId} size="small" />
      <Button kind="quiet" class="button-round friend-more" label={t.options(name)} onClick={() => setOpen(true)}>
        <Icon path={MORE_ICON} />
      </Button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <div class="dialog-actions">
            {tieTo(playerId) === "asker" && (
              <Button pending={remove.pending} onClick={() => remove.run({ playerId })}>
                {t.decline}
              </Button>
            )}
            <BlockButton playerId={playerId} />
          </div>
        </Dialog>
      )}
    </>
  );
}
