import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity } from "#account/identity.ts";
import { Button, brand, defineMessages, Field, Form, Problem, Screen, words } from "#kit";
import { beginSession, wasRevoked } from "#kit/net/session.ts";
import { Emblem } from "../shell/emblem.tsx";
import { deviceName } from "./device-name.ts";
import { LanguageChoice } from "./language-choice.tsx";
import "./welcome.css";

const t = defineMessages({
  en: {
    tagline: "Games of wit and secrets, under one night sky.",
    name: "Your name",
    namePlaceholder: "What shall we call you?",
    haveAccount: "I already have an account",
    playAsGuest: "Play as a guest instead",
    username: "Username",
    password: "Password",
    signIn: "Sign in",
    revoked: "You were signed out: this session was ended from another device, or by the server.",
  },
  fr: {
    tagline: "Des jeux d’esprit et de secrets, sous un même ciel.",
    name: "Votre nom",
    namePlaceholder: "Comment vous appeler ?",
    haveAccount: "J’ai déjà un compte",
    playAsGuest: "Jouer plutôt en invité",
    username: "Identifiant",
    password: "Mot de passe",
    signIn: "Se connecter",
    revoked: "Cette session a été fermée depuis un autre appareil, ou par le serveur.",
  },
});

const device = deviceName(navigator.userAgent);

export function Welcome(): JSX.Element {
  const [hasAccount, setHasAccount] = useState(false);
  return (
    <Screen title={brand.name} hideTitle class="welcome">
      <Emblem />
      <div class="welcome-form stack">
        <div>
          <p class="welcome-title" aria-hidden="true" style={{ "--letters": brand.name.length }}>
            <bdi>{brand.name}</bdi>
          </p>
          <p class="muted" dir="auto">
            {brand.isProject ? brand.description : t.tagline}
          </p>
        </div>
        <Problem>{wasRevoked.value && t.revoked}</Problem>
        {hasAccount ? <SignInForm /> : <GuestForm />}
        <Button kind="quiet" onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? t.playAsGuest : t.haveAccount}
        </Button>
        <LanguageChoice hideLabel />
      </div>
    </Screen>
  );
}

function enter(session: { token: string } | undefined): void {
  if (session) beginSession(session.token);
}

function GuestForm(): JSX.Element {
  const create = identity.useCommand("createGuest", { inline: true });
  return (
    <Form onSubmit={(text) => create.run({ displayName: text("name").trim(), device }).then(enter)}>
      <Field
        label={t.name}
        name="name"
        placeholder={t.namePlaceholder}
        autocomplete="nickname"
        autocapitalize="words"
      />
      <Problem>{create.problem}</Problem>
      <Button type="submit" kind="primary" size="large" pending={create.pending}>
        {words.play}
      </Button>
    </Form>
  );
}

function SignInForm(): JSX.Element {
  const signIn = identity.useCommand("signIn", { inline: true });
  return (
    <Form
      onSubmit={(text) =>
        signIn.run({ username: text("username").trim(), password: text("password"), device }).then(enter)
      }
    >
      <Field label={t.username} name="username" autocomplete="username" autocapitalize="none" />
      <Field label={t.password} name="password" type="password" autocomplete="current-password" />
      <Problem>{signIn.problem}</Problem>
      <Button type="submit" kind="primary" size="large" pending={signIn.pending}>
        {t.signIn}
      </Button>
    </Form>
  );
}
