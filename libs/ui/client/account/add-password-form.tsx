import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { Button, defineMessages, Field, Form, orrery, Problem, profile } from "#kit";
import { useCommand } from "#kit/net/use-command.ts";
import { onceConfirmed } from "./credentials.ts";
import { identityRefusals } from "./identity.ts";

const t = defineMessages({
  en: {
    usernameHint: "Only for signing in. Other players never see it.",
    username: "Username",
    password: "Password",
    passwordHint: "At least 8 characters.",
  },
  fr: {
    usernameHint: "Il ne sert qu’à vous connecter. Les autres ne le voient pas.",
    username: "Identifiant",
    password: "Mot de passe",
    passwordHint: "8 caractères au moins.",
  },
});

export function AddPasswordForm({ action, onAdded }: { action: string; onAdded(): void }): JSX.Element {
  const add = useCommand(
    (request: { username: string; password: string }) =>
      onceConfirmed(() => orrery.call(IdentityServiceDefinition, "addPassword", request)),
    identityRefusals,
    { inline: true },
  );

  async function save(username: string, password: string): Promise<void> {
    if (await add.run({ username, password })) onAdded();
  }

  return (
    <Form onSubmit={(text) => save(text("username").trim(), text("password"))}>
      <Field
        label={t.username}
        hint={t.usernameHint}
        name="username"
        defaultValue={profile.value?.username ?? ""}
        autocomplete="username"
        autocapitalize="none"
      />
      <Field label={t.password} hint={t.passwordHint} name="password" type="password" autocomplete="new-password" />
      <Problem>{add.problem}</Problem>
      <Button type="submit" kind="primary" pending={add.pending}>
        {action}
      </Button>
    </Form>
  );
}
