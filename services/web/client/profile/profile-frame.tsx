import type { ComponentChildren, JSX } from "preact";
import { Avatar, LinkButton, profile, Screen, Tabs } from "#kit";
import { games } from "../shell/games.ts";
import { t } from "./messages.ts";
import "./profile.css";

/** What the profile's screens share: the player, and the way from one to another. */
export function ProfileFrame({ children }: { children: ComponentChildren }): JSX.Element {
  const player = profile.value;
  const tabs = {
    "/profile": t.history,
    "/profile/achievements": t.achievements,
    "/profile/leaderboards": t.leaderboards,
  };
  const account = (
    <LinkButton href="/account" icon="settings">
      {t.account}
    </LinkButton>
  );
  return (
    <Screen title={t.title} back="/" width="narrow" class="profile" actions={account}>
      <div class="profile-portrait">
        <Avatar player={player} size={64} />
        <div>
          <h2>
            <bdi>{player?.displayName}</bdi>
          </h2>
          <p class="small muted">{player?.username || t.guest}</p>
          {games
            .flatMap((game) => game.profileLink?.() ?? [])
            .map(({ href, text }) => (
              <a key={href} class="small" href={href}>
                {text}
              </a>
            ))}
        </div>
      </div>
      <Tabs label={t.title} tabs={tabs} />
      {children}
    </Screen>
  );
}
