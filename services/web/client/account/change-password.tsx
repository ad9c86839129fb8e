import { type ChangePasswordRequest, IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { onceConfirmed } from "#account/credentials.ts";
import { identityRefusals, sessionChanges } from "#account/identity.ts";
import { Button, Dialog, Field, Form, orrery, Problem, toast } from "#kit";
import { useCommand } from "#kit/net/use-command.ts";
import { t } from "./messages.ts";

/** Someone who has just come back by a recovery code is asked for a new password at once. */
export function ChangePasswordButton({ wasRecovered }: { wasRecovered: boolean }): JSX.Element {
  const [isChanging, setChanging] = useState(wasRecovered);
  return (
    <>
      <Button icon="lock" onClick={() => setChanging(true)}>
        {t.changePassword}
      </Button>
      {isChanging && <ChangePasswordDialog wasForgotten={wasRecovered} onClose={() => setChanging(false)} />}
    </>
  );
}

function ChangePasswordDialog({ wasForgotten, onClose }: { wasForgotten: boolean; onClose(): void }): JSX.Element {
  const [isForgotten, setForgotten] = useState(wasForgotten);
  const change = useCommand(
    (request: ChangePasswordRequest, commandId) =>
      request.useConfirmation
        ? onceConfirmed(() => orrery.call(IdentityServiceDefinition, "changePassword", request))
        : orrery.call(IdentityServiceDefinition, "changePassword", request, { commandId }),
    identityRefusals,
    { inline: true },
  );

  async function save(currentPassword: string, newPassword: string): Promise<void> {
    if (!(await change.run({ currentPassword, newPassword, useConfirmation: isForgotten }))) return;
    sessionChanges.value++;
    toast(t.passwordChanged, "good");
    onClose();
  }

  return (
    <Dialog title={t.changePassword} onClose={onClose}>
      <Form onSubmit={(text) => save(text("current"), text("new"))}>
        <p class="muted">{t.changeAbout}</p>
        {!isForgotten && (
          <Field label={t.currentPassword} name="current" type="password" autocomplete="current-password" />
        )}
        <Field label={t.newPassword} hint={t.passwordHint} name="new" type="password" autocomplete="new-password" />
        <Problem>{change.code === "wrong_credentials" ? !isForgotten && t.wrongPassword : change.problem}</Problem>
        <Button type="submit" kind="primary" pending={change.pending}>
          {t.changePassword}
        </Button>
        {!isForgotten && (
          <Button kind="quiet" onClick={() => setForgotten(true)}>
            {t.forgotten}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
