import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { credentials, useSteps } from "#account/credentials.ts";
import {
  Avatar,
  Button,
  defineMessages,
  Field,
  Form,
  Loading,
  navigate,
  Problem,
  profile,
  replaceAddress,
  Screen,
  usePlayer,
} from "#kit";
import "./account.css";
import { enterWith } from "./enter.ts";

const t = defineMessages({
  en: {
    title: "Move to this device",
    about: "On the old device, open your account and choose “Move to another device”. Scan its code, or type it here.",
    code: "Code",
    next: "Continue",
    wrongCode: "That code is wrong, used or too old. Show a new one on the other device.",
    comesAlong: "Your name, coins, progress and seats come with you.",
    guestIsLost: (name: string) => `The guest ${name} will leave this device, and their coins and progress with them.`,
    signsOut: (name: string) => `${name} will be signed out on this device.`,
    moveHere: "Play here",
  },
  fr: {
    title: "Passer sur cet appareil",
    about:
      "Sur l’ancien appareil, ouvrez votre compte et choisissez « Changer d’appareil ». Scannez son code, ou saisissez-le ici.",
    code: "Code",
    next: "Continuer",
    wrongCode: "Ce code est faux, expiré ou a déjà servi. Affichez-en un autre sur l’ancien appareil.",
    comesAlong: "Votre nom, vos pièces, votre progression et vos places vous suivent.",
    guestIsLost: (name) => `L’invité ${name} quittera cet appareil, avec ses pièces et sa progression.`,
    signsOut: (name) => `${name} sera déconnecté de cet appareil.`,
    moveHere: "Jouer ici",
  },
});

/** It waits for a tap, so that a link's preview uses nothing up, and nobody is put in an account unawares. */
export default function MoveScreen(): JSX.Element {
  const [code, setCode] = useState("");
  useEffect(() => {
    const takeFromAddress = (): void => {
      if (location.hash) setCode(location.hash.slice(1));
      replaceAddress("/move");
    };
    takeFromAddress();
    addEventListener("hashchange", takeFromAddress);
    return () => removeEventListener("hashchange", takeFromAddress);
  }, []);
  const found = credentials.useQuery("findMove", code ? { code } : undefined);

  return (
    <Screen title={t.title} back="/" width="narrow">
      {found.value ? (
        <Arrival code={code} playerId={found.value.playerId} />
      ) : code && !found.problem ? (
        <Loading />
      ) : (
        <Form class="panel stack" onSubmit={(text) => setCode(text("code"))}>
          <p class="muted">{t.about}</p>
          <Field label={t.code} name="code" defaultValue={code} autocomplete="off" autocapitalize="none" />
          <Problem>{found.code === "wrong_credentials" ? t.wrongCode : found.problem}</Problem>
          <Button type="submit" kind="primary">
            {t.next}
          </Button>
        </Form>
      )}
    </Screen>
  );
}

function Arrival({ code, playerId }: { code: string; playerId: string }): JSX.Element {
  const player = usePlayer(playerId);
  const move = useSteps((value: string) => enterWith({ kind: { $case: "moveCode", value } }), { inline: true });
  const other = profile.value?.playerId === playerId ? undefined : profile.value;
  if (!player) return <Loading />;
  return (
    <div class="panel stack">
      <div class="account-portrait">
        <Avatar player={player} size={76} />
        <h2>
          <bdi>{player.displayName}</bdi>
        </h2>
      </div>
      <p class="muted">{t.comesAlong}</p>
      <Problem>{other && (other.username ? t.signsOut : t.guestIsLost)(other.displayName)}</Problem>
      <Problem>{move.code === "wrong_credentials" ? t.wrongCode : move.problem}</Problem>
      <Button
        kind="primary"
        size="large"
        pending={move.pending}
        onClick={async () => (await move.run(code)) && navigate("/", { replace: true })}
      >
        {t.moveHere}
      </Button>
    </div>
  );
}
