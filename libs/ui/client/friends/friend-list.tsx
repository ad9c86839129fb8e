import type { Friend, FriendRecord } from "@orrery/protocol/lobby/v1/friends";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Dialog, Icon, navigate } from "#kit";
import { titleOf } from "../lobby/game-hook.ts";
import { lobby, roomPath } from "../lobby/lobby.ts";
import { BlockButton } from "./buttons.tsx";
import { friends, onlineFirst } from "./friends.ts";
import { t } from "./messages.ts";
import { useName, Who } from "./person-row.tsx";

function scoreOf(records: readonly FriendRecord[]): string {
  const sum = (field: "wins" | "losses"): number => records.reduce((total, record) => total + record[field], 0);
  return t.score(sum("wins"), sum("losses"));
}

export function FriendList({ list }: { list: readonly Friend[] }): JSX.Element {
  const records = friends.useQuery("listFriendRecords", {});
  const [counted, setCounted] = useState(list.length);
  useLayoutEffect(() => {
    if (list.length > counted) records.reload();
    setCounted(list.length);
  }, [list.length]);
  const [openId, setOpenId] = useState("");
  const against = (friendId: string): FriendRecord[] =>
    records.value?.records.filter(({ playerId }) => playerId === friendId) ?? [];
  return (
    <section class="panel stack" aria-label={t.toFriends}>
      {list.length === 0 && <p class="muted">{t.none}</p>}
      <ul class="friend-list">
        {onlineFirst(list).map(({ playerId, isOnline }) => {
          const facts = [isOnline ? t.online : t.offline, against(playerId).length > 0 && scoreOf(against(playerId))];
          return (
            <li key={playerId}>
              <button type="button" class="friend-open" onClick={() => setOpenId(playerId)}>
                <Who playerId={playerId} isOnline={isOnline} note={facts.filter(Boolean).join(" · ")} />
                <Icon name="next" />
              </button>
            </li>
          );
        })}
      </ul>
      {list.some(({ playerId }) => playerId === openId) && (
        <FriendDialog playerId={openId} records={against(openId)} onClose={() => setOpenId("")} />
      )}
    </section>
  );
}

function FriendDialog({
  playerId,
  records,
  onClose,
}: {
  playerId: string;
  records: readonly FriendRecord[];
  onClose(): void;
}): JSX.Element {
  const games = lobby.useView("getGames", {}).value?.games ?? [];
  const open = lobby.useCommand("openRoom");
  const invite = friends.useCommand("inviteFriend");
  const remove = friends.useCommand("removeFriend");

  async function play(game: string): Promise<void> {
    const room = await open.run({ game });
    if (!room) return;
    await invite.run({ playerId, roomId: room.roomId });
    navigate(roomPath(room.code));
  }

  return (
    <Dialog title={useName(playerId)} onClose={onClose}>
      <h3 class="eyebrow">{t.playWith}</h3>
      <div class="row">
        {games.map(({ game }) => (
          <Button
            key={game}
            kind="primary"
            icon="play"
            pending={open.request?.game === game || invite.pending}
            onClick={() => play(game)}
          >
            {titleOf(game)}
          </Button>
        ))}
      </div>
      <h3 class="eyebrow">{t.record}</h3>
      {records.length === 0 && <p class="muted">{t.noRecord}</p>}
      {records.map((record) => (
        <p key={record.game} class="row spread">
          <strong>{titleOf(record.game)}</strong>
          <span class="small">{`${t.matches(record.matches)} · ${scoreOf([record])}`}</span>
        </p>
      ))}
      <div class="dialog-actions">
        <Button pending={remove.pending} onClick={() => remove.run({ playerId }).then(onClose)}>
          {t.remove}
        </Button>
        <BlockButton playerId={playerId} onBlocked={onClose} />
      </div>
    </Dialog>
  );
}
