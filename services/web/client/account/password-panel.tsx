import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, sessionChanges } from "#account/identity.ts";
import { Button, Dialog, Field, Form, linkTo, Problem, toast } from "#kit";
import { t } from "./messages.ts";

export function PasswordPanel({ username }: { username: string }): JSX.Element {
  const [isChanging, setChanging] = useState(false);
  return (
    <section class="panel stack">
      <h2>{t.otherDevice}</h2>
      <p class="muted">{t.otherDeviceAbout(linkTo("/").href.replace(/\/$/, ""), username)}</p>
      <Button icon="key" onClick={() => setChanging(true)}>
        {t.changePassword}
      </Button>
      {isChanging && <ChangePasswordDialog onClose={() => setChanging(false)} />}
    </section>
  );
}

function ChangePasswordDialog({ onClose }: { onClose(): void }): JSX.Element {
  const change = identity.useCommand("changePassword", { inline: true });

  async function save(currentPassword: string, newPassword: string): Promise<void> {
    if (!(await change.run({ currentPassword, newPassword }))) return;
    sessionChanges.value++;
    toast(t.passwordChanged, "good");
    onClose();
  }

  return (
    <Dialog title={t.changePassword} onClose={onClose}>
      <Form onSubmit={(text) => save(text("current"), text("new"))}>
        <p class="muted">{t.changeAbout}</p>
        <Field label={t.currentPassword} name="current" type="password" autocomplete="current-password" />
        <Field label={t.newPassword} hint={t.passwordHint} name="new" type="password" autocomplete="new-password" />
        <Problem>{change.code === "wrong_credentials" ? t.wrongPassword : change.problem}</Problem>
        <Button type="submit" kind="primary" pending={change.pending}>
          {t.changePassword}
        </Button>
      </Form>
    </Dialog>
  );
}
