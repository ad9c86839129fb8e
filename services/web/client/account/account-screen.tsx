import type { JSX } from "preact";
import { profile, Screen } from "#kit";
import "./account.css";
import { DevicesPanel } from "./devices-panel.tsx";
import { t } from "./messages.ts";
import { AddPasswordPanel, PasswordPanel } from "./password-panels.tsx";
import { ProfilePanel } from "./profile-panel.tsx";
import { SettingsPanel } from "./settings-panel.tsx";

export default function AccountScreen(): JSX.Element | null {
  const player = profile.value;
  if (!player) return null;
  return (
    <Screen title={t.title} back="/">
      <div class="account">
        <div class="stack">
          <ProfilePanel player={player} />
          <SettingsPanel />
        </div>
        <div class="stack">
          {player.username ? <PasswordPanel username={player.username} /> : <AddPasswordPanel />}
          <DevicesPanel isGuest={!player.username} />
        </div>
      </div>
    </Screen>
  );
}
