import type { ListedPlayer } from "@orrery/protocol/identity/v1/directory";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, navigate, toast } from "#kit";
import { operate } from "./console.ts";
import { FormDialog } from "./form-dialog.tsx";
import { t as common } from "./messages.ts";
import { t } from "./player-messages.ts";

interface DialogProps {
  readonly player: ListedPlayer;
  onClose(): void;
}

const TYPED_ID_LENGTH = 4;

export function AccountActions({ player, onChange }: { player: ListedPlayer; onChange(): void }): JSX.Element {
  const [open, setOpen] = useState<"ban" | "reset" | "erase" | undefined>(undefined);
  function onClose(): void {
    setOpen(undefined);
    onChange();
  }
  return (
    <div class="row">
      <Button size="small" icon="lock" onClick={() => setOpen("ban")}>
        {player.banned ? t.unban : t.ban}
      </Button>
      {player.username && (
        <Button size="small" icon="key" onClick={() => setOpen("reset")}>
          {t.reset}
        </Button>
      )}
      <Button size="small" kind="danger" onClick={() => setOpen("erase")}>
        {t.erase}
      </Button>
      {open === "ban" && <BanDialog player={player} onClose={onClose} />}
      {open === "reset" && <ResetDialog player={player} onClose={onClose} />}
      {open === "erase" && <EraseDialog player={player} onClose={onClose} />}
    </div>
  );
}

function BanDialog({ player: { playerId, banned, username }, onClose }: DialogProps): JSX.Element {
  const setBan = operate.useCommand("setBan", { inline: true });
  return (
    <FormDialog
      title={banned ? t.unban : t.ban}
      danger={!banned}
      pending={setBan.pending}
      problem={setBan.problem}
      onSubmit={async (text) => (await setBan.run({ playerId, banned: !banned, reason: text("reason") })) && onClose()}
      onClose={onClose}
    >
      <p>{banned ? t.unbanAbout : `${t.banAbout} ${username ? "" : t.banGuest}`}</p>
      <Field label={common.reason} name="reason" hint={t.optional} autocomplete="off" />
    </FormDialog>
  );
}

function ResetDialog({ player: { playerId }, onClose }: DialogProps): JSX.Element {
  const [password, setPassword] = useState<string | undefined>(undefined);
  const reset = operate.useCommand("resetPassword", { inline: true });
  if (password) {
    return (
      <Dialog title={t.newPassword} onClose={onClose}>
        <code class="console-password">{password}</code>
        <p>{t.newPasswordAbout}</p>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t.reset}
      pending={reset.pending}
      problem={reset.problem}
      onSubmit={() => reset.run({ playerId }).then((answer) => answer && setPassword(answer.password))}
      onClose={onClose}
    >
      <p>{t.resetAbout}</p>
    </FormDialog>
  );
}

function EraseDialog({ player: { playerId }, onClose }: DialogProps): JSX.Element {
  const [isMistyped, setMistyped] = useState(false);
  const erase = operate.useCommand("erasePlayer", { inline: true });
  const start = playerId.slice(0, TYPED_ID_LENGTH);

  async function submit(typed: string): Promise<void> {
    const isRight = typed.trim().toLowerCase().startsWith(start.toLowerCase());
    setMistyped(!isRight);
    if (!isRight || !(await erase.run({ playerId }))) return;
    toast(t.erased, "good");
    navigate("/console/players", { replace: true });
  }

  return (
    <FormDialog
      title={t.erase}
      danger
      pending={erase.pending}
      problem={isMistyped ? t.eraseMismatch : erase.problem}
      onSubmit={(text) => submit(text("check"))}
      onClose={onClose}
    >
      <p>{t.eraseAbout}</p>
      <Field label={t.eraseCheck(start)} name="check" autocomplete="off" autocapitalize="none" />
    </FormDialog>
  );
}
