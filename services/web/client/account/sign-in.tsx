import { ProviderPurpose } from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSteps } from "#account/credentials.ts";
import { thisDevice } from "#account/device-name.ts";
import { identity } from "#account/identity.ts";
import { hasPasskeys, showPasskey } from "#account/passkeys.ts";
import { ProviderButtons } from "#account/providers.tsx";
import { Button, Dialog, defineMessages, Field, Form, LinkButton, navigate, Problem } from "#kit";
import { beginSession } from "#kit/net/session.ts";
import { enterWith } from "./enter.ts";

const t = defineMessages({
  en: {
    passkey: "Sign in with a passkey",
    unknownPasskey: "That passkey opens no account here. It may have been removed.",
    username: "Username",
    password: "Password",
    signIn: "Sign in",
    lockedOut: "Locked out?",
    move: "Move a guest here",
    recover: "Use a recovery code",
    recoverAbout: "Type one of the codes that you saved. With none, ask this server’s operator to reset your account.",
    code: "Recovery code",
    wrongCode: "That code is wrong, or has been used.",
  },
  fr: {
    passkey: "Utiliser une clé d’accès",
    unknownPasskey: "Cette clé d’accès n’ouvre aucun compte ici. Elle a peut-être été retirée.",
    username: "Identifiant",
    password: "Mot de passe",
    signIn: "Se connecter",
    lockedOut: "Accès perdu ?",
    move: "Transférer un invité",
    recover: "Utiliser un code de secours",
    recoverAbout: "Saisissez l’un des codes que vous avez gardés. Sinon, adressez-vous à l’administration du serveur.",
    code: "Code de secours",
    wrongCode: "Ce code est faux, ou a déjà servi.",
  },
});

export default function SignIn(): JSX.Element {
  const [isRecovering, setRecovering] = useState(false);
  const passkey = useSteps(async () => enterWith(await showPasskey()), { inline: true });
  const signIn = identity.useCommand("signIn", { inline: true });

  async function enter(username: string, password: string): Promise<void> {
    const session = await signIn.run({ username, password, device: thisDevice });
    if (session) beginSession(session.token);
  }

  return (
    <div class="stack">
      {hasPasskeys && (
        <Button kind="primary" icon="key" pending={passkey.pending} onClick={() => passkey.run({})}>
          {t.passkey}
        </Button>
      )}
      <Problem>{passkey.code === "wrong_credentials" ? t.unknownPasskey : passkey.problem}</Problem>
      <ProviderButtons purpose={ProviderPurpose.SIGN_IN} />
      <Form onSubmit={(text) => enter(text("username").trim(), text("password"))}>
        <Field label={t.username} name="username" autocomplete="username" autocapitalize="none" />
        <Field label={t.password} name="password" type="password" autocomplete="current-password" />
        <Problem>{signIn.problem}</Problem>
        <Button type="submit" kind={hasPasskeys ? "plain" : "primary"} pending={signIn.pending}>
          {t.signIn}
        </Button>
      </Form>
      <div class="row centred">
        <Button kind="quiet" size="small" onClick={() => setRecovering(true)}>
          {t.lockedOut}
        </Button>
        <LinkButton kind="quiet" size="small" href="/move">
          {t.move}
        </LinkButton>
      </div>
      {isRecovering && <RecoverDialog onClose={() => setRecovering(false)} />}
    </div>
  );
}

function RecoverDialog({ onClose }: { onClose(): void }): JSX.Element {
  const recover = useSteps((value: string) => enterWith({ kind: { $case: "recoveryCode", value } }), { inline: true });
  return (
    <Dialog title={t.recover} onClose={onClose}>
      <Form onSubmit={async (text) => (await recover.run(text("code"))) && navigate("/account?recovered")}>
        <p class="muted">{t.recoverAbout}</p>
        <Field label={t.code} name="code" autocomplete="off" autocapitalize="none" />
        <Problem>{recover.code === "wrong_credentials" ? t.wrongCode : recover.problem}</Problem>
        <Button type="submit" kind="primary" pending={recover.pending}>
          {t.signIn}
        </Button>
      </Form>
    </Dialog>
  );
}
