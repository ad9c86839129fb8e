import type { JSX } from "preact";
import { Button, defineMessages, Field, Form, Problem, toast } from "#kit";
import { identity } from "./identity.ts";

const t = defineMessages({
  en: {
    keep: "Keep your progress",
    keepAbout: "As a guest you exist only in this browser. Choose a username and password to play on any device.",
    usernameHint: "Only for signing in. Other players never see it.",
    addPassword: "Save my account",
    passwordAdded: "Your account is saved. You can now sign in anywhere.",
    username: "Username",
    password: "Password",
    passwordHint: "At least 8 characters.",
  },
  fr: {
    keep: "Gardez votre progression",
    keepAbout:
      "En invité, vous n’existez que dans ce navigateur. Choisissez un identifiant et un mot de passe pour jouer partout.",
    usernameHint: "Il ne sert qu’à vous connecter. Les autres ne le voient pas.",
    addPassword: "Enregistrer mon compte",
    passwordAdded: "Votre compte est enregistré. Vous pouvez vous connecter partout.",
    username: "Identifiant",
    password: "Mot de passe",
    passwordHint: "8 caractères au moins.",
  },
});

export function AddPasswordPanel(): JSX.Element {
  const add = identity.useCommand("addPassword", { inline: true });

  async function save(username: string, password: string): Promise<void> {
    if (await add.run({ username, password })) toast(t.passwordAdded, "good");
  }

  return (
    <Form class="panel stack" onSubmit={(text) => save(text("username").trim(), text("password"))}>
      <h2>{t.keep}</h2>
      <p class="muted">{t.keepAbout}</p>
      <Field label={t.username} hint={t.usernameHint} name="username" autocomplete="username" autocapitalize="none" />
      <Field label={t.password} hint={t.passwordHint} name="password" type="password" autocomplete="new-password" />
      <Problem>{add.problem}</Problem>
      <Button type="submit" kind="primary" pending={add.pending}>
        {t.addPassword}
      </Button>
    </Form>
  );
}
