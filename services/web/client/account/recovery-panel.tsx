import { CredentialServiceDefinition } from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { onceConfirmed, useSteps } from "#account/credentials.ts";
import { Button, Confirm, Dialog, linkTo, orrery, profile } from "#kit";
import { t } from "./credential-messages.ts";
import { saveFile } from "./save-file.ts";

function download(codes: readonly string[]): void {
  const lines = [t.codes, linkTo("/").href, profile.value?.username, "", ...codes, ""];
  saveFile("recovery-codes.txt", new Blob([lines.join("\n")], { type: "text/plain" }));
}

export function RecoveryPanel({ left, onChanged }: { left: number; onChanged(): void }): JSX.Element {
  const [codes, setCodes] = useState<readonly string[] | undefined>(undefined);
  const [isAsking, setAsking] = useState(false);
  const create = useSteps(() =>
    onceConfirmed(() => orrery.call(CredentialServiceDefinition, "createRecoveryCodes", {})),
  );

  async function show(): Promise<void> {
    setAsking(false);
    setCodes((await create.run({}))?.codes);
    onChanged();
  }

  return (
    <section class="panel stack">
      <h2>{t.codes}</h2>
      <p class="muted">{left > 0 ? t.codesLeft(left) : t.noCodes}</p>
      <Button
        kind={left > 0 ? "plain" : "primary"}
        icon="list"
        pending={create.pending}
        onClick={left > 0 ? () => setAsking(true) : show}
      >
        {left > 0 ? t.replaceCodes : t.getCodes}
      </Button>
      {isAsking && (
        <Confirm title={t.replaceCodes} action={t.next} onConfirm={show} onClose={() => setAsking(false)}>
          <p>{t.replaceAbout}</p>
        </Confirm>
      )}
      {codes && (
        <Dialog title={t.codes} onClose={() => setCodes(undefined)}>
          <p class="muted">{t.codesAbout}</p>
          <ul class="account-codes">
            {codes.map((code) => (
              <li key={code}>{code}</li>
            ))}
          </ul>
          <div class="dialog-actions">
            <Button onClick={() => download(codes)}>{t.download}</Button>
            <Button kind="primary" onClick={() => setCodes(undefined)}>
              {t.done}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
