import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, brand, defineMessages, Problem, Screen } from "#kit";
import { wasRevoked } from "#kit/net/session.ts";
import { Emblem } from "../shell/emblem.tsx";
import { Lazy } from "../shell/lazy.tsx";
import { GuestForm } from "./guest-form.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import "./welcome.css";

const t = defineMessages({
  en: {
    tagline: "Games of wit and secrets, under one night sky.",
    haveAccount: "I already have an account",
    playAsGuest: "Play as a guest instead",
    revoked: "You were signed out: this session was ended from another device, or by the server.",
  },
  fr: {
    tagline: "Des jeux d’esprit et de secrets, sous un même ciel.",
    haveAccount: "J’ai déjà un compte",
    playAsGuest: "Jouer plutôt en invité",
    revoked: "Cette session a été fermée depuis un autre appareil, ou par le serveur.",
  },
});

const signIn = () => import("./sign-in.tsx");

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
        {hasAccount ? <Lazy load={signIn} params={{}} /> : <GuestForm />}
        <Button kind="quiet" onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? t.playAsGuest : t.haveAccount}
        </Button>
        <LanguageChoice hideLabel />
      </div>
    </Screen>
  );
}
