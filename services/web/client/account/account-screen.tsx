import { CredentialKind } from "@orrery/protocol/identity/v1/credentials";
import { Role } from "@orrery/protocol/platform/v1/options";
import type { JSX } from "preact";
import { LinkButton, Loaded, profile, Screen } from "#kit";
import "./account.css";
import { awaitedConfirmation, credentials } from "#account/credentials.ts";
import { KeepAccountPanel } from "#account/keep-account-panel.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { CredentialsPanel } from "./credentials-panel.tsx";
import { DataPanel } from "./data-panel.tsx";
import { DevicesPanel } from "./devices-panel.tsx";
import { t } from "./messages.ts";
import { MovePanel } from "./move-panel.tsx";
import { ProfilePanel } from "./profile-panel.tsx";
import { RecoveryPanel } from "./recovery-panel.tsx";
import { SettingsPanel } from "./settings-panel.tsx";

export default function AccountScreen(): JSX.Element | null {
  const player = profile.value;
  const list = credentials.useQuery("listCredentials", player?.username ? {} : undefined);
  if (!player) return null;
  const hasPassword = list.value?.credentials.some(({ kind }) => kind === CredentialKind.PASSWORD) ?? false;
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
          {player.username ? (
            <Loaded from={list}>
              {(held) => (
                <>
                  <CredentialsPanel held={held} onChanged={list.reload} />
                  <RecoveryPanel left={held.recoveryCodesLeft} onChanged={list.reload} />
                </>
              )}
            </Loaded>
          ) : (
            <>
              <KeepAccountPanel />
              <MovePanel />
            </>
          )}
        </div>
        <div class="stack">
          <SettingsPanel />
          <DevicesPanel isGuest={!player.username} />
          <DataPanel hasPassword={hasPassword} />
        </div>
      </div>
      {list.value && awaitedConfirmation.value && (
        <ConfirmDialog held={list.value} onDone={awaitedConfirmation.value} />
      )}
    </Screen>
  );
}
