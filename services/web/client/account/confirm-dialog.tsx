import {
  CredentialKind,
  CredentialServiceDefinition,
  type ListCredentialsResponse,
  type Proof,
  ProviderPurpose,
} from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSteps } from "#account/credentials.ts";
import { hasPasskeys, showPasskey } from "#account/passkeys.ts";
import { ProviderButtons } from "#account/providers.tsx";
import { Button, Dialog, Field, Form, orrery, Problem } from "#kit";
import { t } from "./credential-messages.ts";

interface ConfirmDialogProps {
  readonly held: ListCredentialsResponse;
  onDone(isConfirmed: boolean): void;
}

/** Asks for whichever credential the player likes. */
export function ConfirmDialog({ held: { credentials, recoveryCodesLeft }, onDone }: ConfirmDialogProps): JSX.Element {
  const has = (wanted: CredentialKind): boolean => credentials.some(({ kind }) => kind === wanted);
  const [typed, setTyped] = useState<"password" | "recoveryCode" | false>(has(CredentialKind.PASSWORD) && "password");
  const confirm = async (proof: Proof): Promise<void> => {
    await orrery.call(CredentialServiceDefinition, "confirmSession", { proof });
    onDone(true);
  };
  const byPasskey = useSteps(async () => confirm(await showPasskey()), { inline: true });
  const byTyping = useSteps(confirm, { inline: true });
  const isWrongPassword = typed === "password" && byTyping.code === "wrong_credentials";
  // Leaving the screen counts as giving up.
  useEffect(() => () => onDone(false), []);

  return (
    <Dialog title={t.confirm} onClose={() => onDone(false)}>
      <p class="muted">{t.confirmAbout}</p>
      {hasPasskeys && has(CredentialKind.PASSKEY) && (
        <Button kind="primary" icon="key" pending={byPasskey.pending} onClick={() => byPasskey.run({})}>
          {t.usePasskey}
        </Button>
      )}
      <Problem>{byPasskey.problem}</Problem>
      <ProviderButtons
        purpose={ProviderPurpose.CONFIRM}
        only={(id) => credentials.some(({ providerId }) => providerId === id)}
      />
      {typed && (
        <Form key={typed} onSubmit={(text) => byTyping.run({ kind: { $case: typed, value: text("proof") } })}>
          {typed === "password" ? (
            <Field label={t.yourPassword} name="proof" type="password" autocomplete="current-password" />
          ) : (
            <Field label={t.code} name="proof" autocomplete="off" autocapitalize="none" />
          )}
          <Problem>{isWrongPassword ? t.wrongPassword : byTyping.problem}</Problem>
          <Button type="submit" pending={byTyping.pending}>
            {t.next}
          </Button>
        </Form>
      )}
      {recoveryCodesLeft > 0 && typed !== "recoveryCode" && (
        <Button kind="quiet" onClick={() => setTyped("recoveryCode")}>
          {t.useCode}
        </Button>
      )}
    </Dialog>
  );
}
