import type { JSX } from "preact";
import { Avatar, LinkButton, Loaded, profile, Screen, type ScreenProps, usePlayer } from "#kit";
import { AddButton, BlockButton } from "./buttons.tsx";
import { tieTo } from "./circle.ts";
import { friends, refusals } from "./friends.ts";
import { t } from "./messages.ts";

/** A link only says whose it is. Asking takes a tap, so nobody is made to ask by opening one. */
export default function FriendLinkScreen({ params: { code } }: ScreenProps<"code">): JSX.Element {
  const found = friends.useQuery("findFriendCode", { code });
  return (
    <Screen title={t.addOne} back="/friends" width="narrow">
      <Loaded from={found}>{({ playerId }) => <Owner playerId={playerId} code={code} />}</Loaded>
    </Screen>
  );
}

function Owner({ playerId, code }: { playerId: string; code: string }): JSX.Element {
  const player = usePlayer(playerId);
  const [isOwn, tie] = [playerId === profile.value?.playerId, tieTo(playerId)];
  return (
    <section class="panel stack centred">
      <Avatar player={player ?? { playerId }} size={88} />
      <h2 dir="auto">{player?.displayName ?? "…"}</h2>
      {tie !== "friend" && (
        <p class="muted">
          {isOwn ? refusals.invalid_player : tie === "blocked" ? refusals.player_blocked : t.linkAbout}
        </p>
      )}
      {tie === "blocked" && <BlockButton playerId={playerId} />}
      {!isOwn && <AddButton playerId={playerId} code={code} />}
      <LinkButton kind="quiet" href="/friends">
        {t.toFriends}
      </LinkButton>
    </section>
  );
}
