import { ProviderPurpose } from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, defineMessages, Problem, toast } from "#kit";
import { AddPasswordForm } from "./add-password-form.tsx";
import { useSteps } from "./credentials.ts";
import { hasPasskeys, makePasskey } from "./passkeys.ts";
import { ProviderButtons } from "./providers.tsx";

const t = defineMessages({
  en: {
    keep: "Keep your progress",
    keepAbout: "As a guest you exist only in this browser. Save your account to play on any device.",
    passkey: "Save with a passkey",
    passkeyAbout: "Your fingerprint, face or screen lock. There is nothing to remember.",
    usePassword: "Use a password instead",
    save: "Save my account",
    saved: "Your account is saved. You can now sign in anywhere.",
  },
  fr: {
    keep: "Gardez votre progression",
    keepAbout: "En invité, vous n’existez que dans ce navigateur. Enregistrez votre compte pour jouer partout.",
    passkey: "Créer une clé d’accès",
    passkeyAbout: "Votre empreinte, votre visage ou le code de l’appareil. Rien à retenir.",
    usePassword: "Choisir plutôt un mot de passe",
    save: "Enregistrer mon compte",
    saved: "Votre compte est enregistré. Vous pouvez vous connecter partout.",
  },
});

/** Offers a guest each way to make their account last. */
export function KeepAccountPanel(): JSX.Element {
  const [wantsPassword, setWantsPassword] = useState(!hasPasskeys);
  const passkey = useSteps(makePasskey, { inline: true });
  const saved = (): void => toast(t.saved, "good");

  return (
    <section class="panel stack">
      <h2>{t.keep}</h2>
      <p class="muted">{t.keepAbout}</p>
      {hasPasskeys && (
        <>
          <Button
            kind={wantsPassword ? "plain" : "primary"}
            icon="key"
            pending={passkey.pending}
            onClick={async () => (await passkey.run({})) && saved()}
          >
            {t.passkey}
          </Button>
          <p class="small muted">{t.passkeyAbout}</p>
          <Problem>{passkey.problem}</Problem>
        </>
      )}
      <ProviderButtons purpose={ProviderPurpose.LINK} />
      {wantsPassword ? (
        <AddPasswordForm action={t.save} onAdded={saved} />
      ) : (
        <Button kind="quiet" onClick={() => setWantsPassword(true)}>
          {t.usePassword}
        </Button>
      )}
    </section>
  );
}
