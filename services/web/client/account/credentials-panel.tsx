import {
  CredentialKind,
  type ListCredentialsResponse,
  ProviderPurpose,
} from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AddPasswordForm } from "#account/add-password-form.tsx";
import { onceConfirmed, useSteps } from "#account/credentials.ts";
import { hasPasskeys, makePasskey } from "#account/passkeys.ts";
import { ProviderButtons } from "#account/providers.tsx";
import { Button, Dialog, linkTo, replaceAddress, toast } from "#kit";
import { ChangePasswordButton } from "./change-password.tsx";
import { t } from "./credential-messages.ts";
import { CredentialRow } from "./credential-row.tsx";

interface CredentialsPanelProps {
  readonly held: ListCredentialsResponse;
  onChanged(): void;
}

export function CredentialsPanel({ held: { credentials }, onChanged }: CredentialsPanelProps): JSX.Element {
  const [isAddingPassword, setAddingPassword] = useState(false);
  const [wasRecovered, setRecovered] = useState(location.search === "?recovered");
  const passkey = useSteps(() => onceConfirmed(makePasskey));
  useEffect(() => {
    if (!wasRecovered) return;
    replaceAddress("/account");
    toast(t.recovered, "good");
  }, []);

  function added(message: string): void {
    setAddingPassword(false);
    setRecovered(false);
    toast(message, "good");
    onChanged();
  }

  return (
    <section class="panel stack">
      <h2>{t.title}</h2>
      <p class="muted">{t.about(linkTo("/").href.replace(/\/$/, ""))}</p>
      <ul class="stack">
        {credentials.map((credential) => (
          <CredentialRow key={credential.credentialId} credential={credential} onGone={onChanged} />
        ))}
      </ul>
      {hasPasskeys && (
        <Button
          icon="key"
          pending={passkey.pending}
          onClick={async () => (await passkey.run({})) && added(t.passkeyAdded)}
        >
          {t.addPasskey}
        </Button>
      )}
      <ProviderButtons
        purpose={ProviderPurpose.LINK}
        only={(id) => !credentials.some(({ providerId }) => providerId === id)}
      />
      {credentials.some(({ kind }) => kind === CredentialKind.PASSWORD) ? (
        <ChangePasswordButton wasRecovered={wasRecovered} />
      ) : (
        <Button icon="lock" onClick={() => setAddingPassword(true)}>
          {t.addPassword}
        </Button>
      )}
      {isAddingPassword && (
        <Dialog title={t.addPassword} onClose={() => setAddingPassword(false)}>
          <AddPasswordForm action={t.addPassword} onAdded={() => added(t.passwordAdded)} />
        </Dialog>
      )}
    </section>
  );
}
