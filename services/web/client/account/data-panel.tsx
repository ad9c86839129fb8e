import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity } from "#account/identity.ts";
import {
  Button,
  brand,
  Dialog,
  defineMessages,
  Field,
  Form,
  navigate,
  Problem,
  serverAddress,
  toast,
  words,
} from "#kit";
import { leaveSession, token } from "#kit/net/session.ts";

const fileName =
  brand.name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "my";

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
    eraseForGood: "Effacer pour de bon",
    erased: "Votre compte est effacé.",
  },
});

/** Safari may still be reading the file after the click has returned. */
const KEEP_FILE_MS = 60_000;

async function saveExport(): Promise<void> {
  const response = await fetch(serverAddress("api/export"), {
    method: "POST",
    headers: { authorization: `Bearer ${token.value}` },
  });
  if (!response.ok) throw new Error(`The export was refused with ${response.status}`);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `${fileName}-data.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export function DataPanel({ isGuest }: { isGuest: boolean }): JSX.Element {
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
      {isErasing && <EraseDialog isGuest={isGuest} onClose={() => setErasing(false)} />}
    </section>
  );
}

function EraseDialog({ isGuest, onClose }: { isGuest: boolean; onClose(): void }): JSX.Element {
  const erase = identity.useCommand("eraseAccount", { inline: true });

  async function confirm(password: string): Promise<void> {
    if (!(await leaveSession(() => erase.run({ confirmed: true, password })))) return;
    navigate("/", { replace: true });
    toast(t.erased, "good");
  }

  return (
    <Dialog title={t.sure} onClose={onClose}>
      <Form onSubmit={(text) => confirm(isGuest ? "" : text("password"))}>
        <p>{t.warning}</p>
        {!isGuest && <Field label={t.password} name="password" type="password" autocomplete="current-password" />}
        <Problem>{erase.code === "wrong_credentials" ? t.wrongPassword : erase.problem}</Problem>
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
