import { CredentialServiceDefinition as Credentials, ProviderPurpose } from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSteps } from "#account/credentials.ts";
import { type Trip, takeTrip, visitProvider } from "#account/providers.tsx";
import {
  Button,
  defineMessages,
  Loading,
  Notice,
  navigate,
  orrery,
  profile,
  replaceAddress,
  Screen,
  screenPath,
  toast,
  words,
} from "#kit";
import { token } from "#kit/net/session.ts";
import { enterWith } from "./enter.ts";
import { GuestForm } from "./guest-form.tsx";

const t = defineMessages({
  en: {
    title: "Signing in",
    noTrip: "This sign-in was not begun in this tab. Try again from here.",
    linked: (name: string) => `You can now sign in anywhere with ${name}.`,
    confirmed: "Thank you. You can now make your change.",
    isNew: (name: string) => `This ${name} account is new here. Choose the name that other players will see.`,
    elsewhere: (name: string) => `That ${name} account already belongs to another player here.`,
    guestIsLost: "If you switch, this guest’s coins and progress are left behind.",
    switchTo: "Switch to that player",
  },
  fr: {
    title: "Connexion",
    noTrip: "Cette connexion n’a pas commencé dans cet onglet. Réessayez d’ici.",
    linked: (name) => `Vous pouvez vous connecter partout avec ${name}.`,
    confirmed: "Merci. Vous pouvez faire votre modification.",
    isNew: (name) => `Ce compte ${name} est nouveau ici. Choisissez le nom que les autres verront.`,
    elsewhere: (name) => `Ce compte ${name} appartient déjà à un autre joueur ici.`,
    guestIsLost: "Si vous changez, les pièces et la progression de cet invité seront perdues.",
    switchTo: "Passer à ce joueur",
  },
});

async function finish({ attempt, purpose, provider, from }: Trip & { attempt: string }): Promise<void> {
  const answer = { attempt, parameters: (location.search || location.hash).slice(1) };
  const proof = { kind: { $case: "provider", value: answer } } as const;
  replaceAddress(screenPath.value);
  if (purpose === ProviderPurpose.SIGN_IN) await enterWith(proof);
  else if (purpose === ProviderPurpose.LINK) await orrery.call(Credentials, "linkProvider", { answer });
  else await orrery.call(Credentials, "confirmSession", { proof });
  navigate(from, { replace: true });
  if (purpose === ProviderPurpose.LINK) toast(t.linked(provider.name), "good");
  if (purpose === ProviderPurpose.CONFIRM) toast(t.confirmed, "good");
}

export default function ProviderReturnScreen(): JSX.Element {
  const [trip] = useState(takeTrip);
  const [wasVisitor] = useState(!token.value);
  const result = useSteps(finish, { inline: true });
  const again = useSteps(visitProvider, { inline: true });
  useEffect(() => void (trip && result.run(trip)), []);
  const back = <Button onClick={() => navigate(trip?.from ?? "/", { replace: true })}>{words.back}</Button>;

  function content(): JSX.Element {
    if (!trip) return <Notice text={t.noTrip}>{back}</Notice>;
    if (again.problem) return <Notice text={again.problem}>{back}</Notice>;
    const { name } = trip.provider;
    if (result.code === "not_linked" && wasVisitor) {
      if (token.value) return <Loading />;
      return (
        <div class="panel stack">
          <p>{t.isNew(name)}</p>
          <GuestForm onEntered={() => again.run({ ...trip, purpose: ProviderPurpose.LINK })} />
          {back}
        </div>
      );
    }
    if (result.code === "linked_elsewhere") {
      return (
        <Notice text={`${t.elsewhere(name)} ${profile.value?.username ? "" : t.guestIsLost}`}>
          {back}
          <Button
            kind="primary"
            pending={again.pending}
            onClick={() => again.run({ ...trip, purpose: ProviderPurpose.SIGN_IN })}
          >
            {t.switchTo}
          </Button>
        </Notice>
      );
    }
    return result.problem ? <Notice text={result.problem}>{back}</Notice> : <Loading />;
  }

  return (
    <Screen title={t.title} width="narrow">
      {content()}
    </Screen>
  );
}
