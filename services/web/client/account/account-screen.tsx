import { Role } from "@orrery/protocol/platform/v1/options";
import type { JSX } from "preact";
import { LinkButton, profile, Screen } from "#kit";
import "./account.css";
import { AddPasswordPanel } from "#account/add-password-panel.tsx";
import { DataPanel } from "./data-panel.tsx";
import { DevicesPanel } from "./devices-panel.tsx";
import { t } from "./messages.ts";
import { PasswordPanel } from "./password-panel.tsx";
import { ProfilePanel } from "./profile-panel.tsx";
import { SettingsPanel } from "./settings-panel.tsx";

export default function AccountScreen(): JSX.Element | null {
  const player = profile.value;
  if (!player) return null;
  return (
    <Screen title={t.title} back="/profile">
      <div class="account">
        <div class="stack">
          <ProfilePanel player={player} />
          {player.roles?.includes(Role.OPERATOR) && (
            <LinkButton href="/console" icon="key">
              {t.console}
            </LinkButton>
          )}
          <SettingsPanel />
        </div>
        <div class="stack">
          {player.username ? <PasswordPanel username={player.username} /> : <AddPasswordPanel />}
          <DevicesPanel isGuest={!player.username} />
          <DataPanel isGuest={!player.username} />
        </div>
      </div>
    </Screen>
  );
}
