import { type Credential, CredentialKind, CredentialServiceDefinition } from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { onceConfirmed, useSteps } from "#account/credentials.ts";
import { Button, Confirm, formatDateTime, Icon, type IconName, orrery, profile } from "#kit";
import { t } from "./credential-messages.ts";

function describe({ kind, label, providerId, addedAtMs }: Credential): [IconName, string, string] {
  if (kind === CredentialKind.PASSWORD) return ["lock", t.password, t.withUsername(profile.value?.username ?? "")];
  const added = t.added(formatDateTime(addedAtMs));
  if (kind === CredentialKind.PASSKEY) return ["key", [t.passkey, label].filter(Boolean).join(" · "), added];
  return ["people", label, providerId ? added : t.unlisted];
}

export function CredentialRow({ credential, onGone }: { credential: Credential; onGone(): void }): JSX.Element {
  const [icon, name, detail] = describe(credential);
  const [isAsking, setAsking] = useState(false);
  const remove = useSteps((credentialId: string) =>
    onceConfirmed(() => orrery.call(CredentialServiceDefinition, "removeCredential", { credentialId })),
  );

  async function confirm(): Promise<void> {
    await remove.run(credential.credentialId);
    setAsking(false);
    onGone();
  }

  return (
    <li class="account-credential">
      <Icon name={icon} />
      <div>
        <bdi>{name}</bdi>
        <p class="small muted">{detail}</p>
      </div>
      {credential.removable && (
        <Button kind="quiet" icon="close" label={t.removeIt(name)} onClick={() => setAsking(true)} />
      )}
      {isAsking && (
        <Confirm
          title={t.removeIt(name)}
          action={t.remove}
          danger
          pending={remove.pending}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>{t.removeAbout}</p>
        </Confirm>
      )}
    </li>
  );
}
