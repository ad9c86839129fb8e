import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Icon, toast } from "#kit";
import { circle, isOff, tieTo } from "./circle.ts";
import { friends } from "./friends.ts";
import { t } from "./messages.ts";
import { useName } from "./person-row.tsx";

interface Props {
  readonly playerId: string;
  readonly size?: "small";
}

/** Asks or accepts, or else says how things stand. */
export function AddButton({ playerId, code, size }: Props & { code?: string }): JSX.Element | null {
  const add = friends.useCommand("addFriend");
  const tie = tieTo(playerId);
  if (!circle.value || isOff("friends") || tie === "blocked") return null;
  if (tie === "friend" || tie === "asked") {
    return (
      <span class="chip friend-chip" role="status">
        <Icon name={tie === "friend" ? "check" : "clock"} /> {tie === "friend" ? t.isFriend : t.asked}
      </span>
    );
  }
  return (
    <Button
      kind={tie === "asker" || code ? "primary" : "plain"}
      size={size}
      pending={add.pending}
      onClick={async () => (await add.run({ playerId, code }))?.areFriends && toast(t.nowFriends, "good")}
    >
      {tie === "asker" ? t.accept : t.add}
    </Button>
  );
}

export function BlockButton({ playerId, size, onBlocked }: Props & { onBlocked?(): void }): JSX.Element | null {
  const change = friends.useCommand("setBlocked");
  const [isAsking, setAsking] = useState(false);
  const name = useName(playerId);
  if (!circle.value) return null;

  async function block(): Promise<void> {
    if (!(await change.run({ playerId, blocked: true }))) return;
    setAsking(false);
    onBlocked?.();
  }

  const isBlocked = tieTo(playerId) === "blocked";
  return (
    <>
      <Button
        size={size}
        pending={isBlocked && change.pending}
        onClick={() => (isBlocked ? change.run({ playerId, blocked: false }) : setAsking(true))}
      >
        {isBlocked ? t.unblock : t.block}
      </Button>
      {isAsking && (
        <Confirm
          title={t.blockWho(name)}
          action={t.block}
          danger
          pending={change.pending}
          onConfirm={block}
          onClose={() => setAsking(false)}
        >
          <p>{t.blockAbout}</p>
        </Confirm>
      )}
    </>
  );
}
