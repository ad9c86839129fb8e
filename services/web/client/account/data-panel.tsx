import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { onceConfirmed, useSteps } from "#account/credentials.ts";
import {
  Button,
  Dialog,
  defineMessages,
  Field,
  Form,
  navigate,
  orrery,
  Problem,
  serverAddress,
  toast,
  words,
} from "#kit";
import { leaveSession, token } from "#kit/net/session.ts";
import { saveFile } from "./save-file.ts";

const t = defineMessages({
  en: {
    title: "Your data",
    about: "One file holds your profile, coins, games and chat lines.",
    download: "Download my data",
    failed: "Your data could not be gathered. Try again in a moment.",
    erase: "Erase my account",
    sure: "Erase your account?",
    warning:
      "Your name and all that you have typed will be deleted. You will lose your coins, your progress and your places on leaderboards. This cannot be undone.",
    password: "Your password",
    wrongPassword: "That is not your password.",
    otherWay: "Confirm another way",
    eraseForGood: "Erase for good",
    erased: "Your account is erased.",
  },
  fr: {
    title: "Vos données",
    about: "Un seul fichier réunit votre profil, vos pièces, vos parties et vos messages.",
    download: "Télécharger mes données",
    failed: "Impossible de réunir vos données. Réessayez dans un instant.",
    erase: "Effacer mon compte",
    sure: "Effacer votre compte ?",
    warning:
      "Votre nom et tout ce que vous avez écrit seront supprimés. Vous perdrez vos pièces, votre progression et vos places aux classements. C’est irréversible.",
    password: "Votre mot de passe",
    wrongPassword: "Ce n’est pas votre mot de passe.",
    otherWay: "Confirmer autrement",
    eraseForGood: "Effacer pour de bon",
    erased: "Votre compte est effacé.",
  },
});

async function saveExport(): Promise<void> {
  const response = await fetch(serverAddress("api/export"), {
    method: "POST",
    headers: { authorization: `Bearer ${token.value}` },
  });
  if (!response.ok) throw new Error(`The export was refused with ${response.status}`);
  saveFile("data.json", await response.blob());
}

export function DataPanel({ hasPassword }: { hasPassword: boolean }): JSX.Element {
  const [download, setDownload] = useState<"idle" | "pending" | "failed">("idle");
  const [isErasing, setErasing] = useState(false);

  function save(): void {
    setDownload("pending");
    saveExport().then(
      () => setDownload("idle"),
      () => setDownload("failed"),
    );
  }

  return (
    <section class="panel stack">
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      <Problem>{download === "failed" && t.failed}</Problem>
      <Button icon="book" pending={download === "pending"} onClick={save}>
        {t.download}
      </Button>
      <Button kind="danger" icon="warning" onClick={() => setErasing(true)}>
        {t.erase}
      </Button>
      {isErasing && <EraseDialog hasPassword={hasPassword} onClose={() => setErasing(false)} />}
    </section>
  );
}

function EraseDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose(): void }): JSX.Element {
  const [wantsOtherWay, setWantsOtherWay] = useState(false);
  const asksPassword = hasPassword && !wantsOtherWay;
  const erase = useSteps(
    (password: string) => {
      const request = { confirmed: true, password, useConfirmation: !asksPassword };
      return onceConfirmed(() => orrery.call(IdentityServiceDefinition, "eraseAccount", request));
    },
    { inline: true },
  );

  async function confirm(password: string): Promise<void> {
    if (!(await leaveSession(() => erase.run(password)))) return;
    navigate("/", { replace: true });
    toast(t.erased, "good");
  }

  return (
    <Dialog title={t.sure} onClose={onClose}>
      <Form onSubmit={(text) => confirm(text("password"))}>
        <p>{t.warning}</p>
        {asksPassword && (
          <>
            <Field label={t.password} name="password" type="password" autocomplete="current-password" />
            <Button kind="quiet" size="small" onClick={() => setWantsOtherWay(true)}>
              {t.otherWay}
            </Button>
          </>
        )}
        <Problem>{erase.code === "wrong_credentials" ? asksPassword && t.wrongPassword : erase.problem}</Problem>
        <div class="dialog-actions">
          <Button onClick={onClose}>{words.cancel}</Button>
          <Button type="submit" kind="danger" pending={erase.pending}>
            {t.eraseForGood}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
