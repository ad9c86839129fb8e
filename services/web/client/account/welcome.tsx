import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, brand, defineMessages, LinkButton, Problem, Screen, screenPath } from "#kit";
import { pinPath } from "#kit/game.ts";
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
    havePin: "I have a class PIN",
    playAsGuest: "Play as a guest instead",
    revoked: "You were signed out: this session was ended from another device, or by the server.",
  },
  fr: {
    tagline: "Des jeux d’esprit et de secrets, sous un même ciel.",
    haveAccount: "J’ai déjà un compte",
    havePin: "J’ai un PIN de classe",
    playAsGuest: "Jouer plutôt en invité",
    revoked: "Cette session a été fermée depuis un autre appareil, ou par le serveur.",
  },
});

const signIn = () => import("./sign-in.tsx");

export function Welcome(): JSX.Element {
  const [hasAccount, setHasAccount] = useState(false);
  const pin = screenPath.value === "/" && !hasAccount ? pinPath() : undefined;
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
        {pin && (
          <LinkButton icon="people" href={pin}>
            {t.havePin}
          </LinkButton>
        )}
        <Button kind="quiet" onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? t.playAsGuest : t.haveAccount}
        </Button>
        <LanguageChoice hideLabel />
      </div>
    </Screen>
  );
}
