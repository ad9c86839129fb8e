import { type CreateMoveCodeResponse, CredentialServiceDefinition } from "@orrery/protocol/identity/v1/credentials";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSteps } from "#account/credentials.ts";
import { identity, sessionChanges } from "#account/identity.ts";
import { Button, Countdown, Dialog, defineMessages, linkTo, navigate, orrery, useRefresh, useTimeLeft } from "#kit";
import { leaveSession } from "#kit/net/session.ts";
import { LocalOnlyNote, QrCode } from "#lobby/invitation.tsx";

const LOOK_EVERY_MS = 2000;

const t = defineMessages({
  en: {
    title: "Move to another device",
    about: "Stay a guest, and take your coins and your seat with you.",
    show: "Show the code",
    picture: "QR code of your account",
    scan: (address: string) => `Scan it with the new device, or type the letters at ${address}`,
    secret: "Whoever has this code gets your account. It works once.",
    expired: "This code is too old.",
    again: "Show a new code",
    arrived: (device: string) => `Your account is now open on ${device || "the other device"}.`,
    stay: "Keep both",
    leave: "Sign out here",
  },
  fr: {
    title: "Changer d’appareil",
    about: "Restez invité, et emportez vos pièces et votre place.",
    show: "Afficher le code",
    picture: "Code QR de votre compte",
    scan: (address) => `Scannez-le avec le nouvel appareil, ou saisissez les lettres sur ${address}`,
    secret: "Quiconque a ce code obtient votre compte. Il ne sert qu’une fois.",
    expired: "Ce code a expiré.",
    again: "Afficher un autre code",
    arrived: (device) => `Votre compte est maintenant ouvert sur ${device || "l’autre appareil"}.`,
    stay: "Garder les deux",
    leave: "Quitter celui-ci",
  },
});

interface Move extends CreateMoveCodeResponse {
  readonly totalMs: number;
  readonly earlierSessionIds: readonly string[];
}

async function beginMove(): Promise<Move> {
  const { sessions } = await orrery.call(IdentityServiceDefinition, "listSessions", {});
  const made = await orrery.call(CredentialServiceDefinition, "createMoveCode", {});
  const earlierSessionIds = sessions.map(({ sessionId }) => sessionId);
  return { ...made, totalMs: made.expiresAtMs - orrery.serverNowMs(), earlierSessionIds };
}

export function MovePanel(): JSX.Element {
  const [move, setMove] = useState<Move | undefined>(undefined);
  const begin = useSteps(beginMove);
  const show = async (): Promise<void> => setMove(await begin.run({}));

  function close(): void {
    setMove(undefined);
    sessionChanges.value++;
  }

  return (
    <section class="panel stack">
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      <Button icon="camera" pending={begin.pending} onClick={show}>
        {t.show}
      </Button>
      {move && (
        <Dialog title={t.title} onClose={close}>
          <MoveCode move={move} onAgain={show} onClose={close} />
        </Dialog>
      )}
    </section>
  );
}

function MoveCode({ move, onAgain, onClose }: { move: Move; onAgain(): void; onClose(): void }): JSX.Element {
  const list = identity.useQuery("listSessions", {});
  useRefresh(list, LOOK_EVERY_MS);
  const isExpired = useTimeLeft(move.expiresAtMs) === 0;
  const signOut = identity.useCommand("signOut");
  const arrived = list.value?.sessions.find(({ sessionId }) => !move.earlierSessionIds.includes(sessionId));
  const page = linkTo("/move", move.publicUrl);

  async function leave(): Promise<void> {
    if (await leaveSession(() => signOut.run({}))) navigate("/", { replace: true });
  }

  if (arrived) {
    return (
      <>
        <p role="status">{t.arrived(arrived.device)}</p>
        <div class="dialog-actions">
          <Button onClick={onClose}>{t.stay}</Button>
          <Button kind="primary" pending={signOut.pending} onClick={leave}>
            {t.leave}
          </Button>
        </div>
      </>
    );
  }
  if (isExpired) {
    return (
      <>
        <p role="status">{t.expired}</p>
        <Button kind="primary" onClick={onAgain}>
          {t.again}
        </Button>
      </>
    );
  }
  return (
    <div class="account-move stack centred">
      <QrCode text={`${page.href}#${move.code}`} label={t.picture} />
      <p class="account-code">{move.code}</p>
      <p class="small muted">{t.scan(page.host + page.pathname)}</p>
      <div class="account-move-warning">
        <Countdown deadlineMs={move.expiresAtMs} totalMs={move.totalMs} />
        <p class="small">{t.secret}</p>
      </div>
      <LocalOnlyNote url={page} />
    </div>
  );
}
