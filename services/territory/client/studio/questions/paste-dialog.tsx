import type { AddQuestionFileResponse } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Form } from "#kit";
import { Reports } from "../files.tsx";
import { useReview } from "../preview/use-review.tsx";
import { unfinished } from "../unfinished.tsx";
import type { Sender } from "../use-sender.ts";
import { t } from "./messages.ts";

interface Props {
  readonly worldId: string;
  readonly sender: Sender<AddQuestionFileResponse>;
  onClose(): void;
}

/** It stays open, with the text to mend, until every question in it has been taken. */
export function PasteDialog({ worldId, sender, onClose }: Props): JSX.Element {
  const pasted = unfinished<string>(`${worldId} paste`);
  const [wasSent, setSent] = useState(false);
  const { ofPasted, dialog } = useReview(worldId, false);

  async function add(text: string): Promise<void> {
    setSent(true);
    const [report] = await sender.send([new File([text], t.pasted)], ofPasted);
    if (report?.skippedCount !== 0 || pasted.get() !== text) return;
    pasted.set(undefined);
    onClose();
  }

  return (
    <Dialog title={t.paste} wide onClose={onClose}>
      <Form onSubmit={() => add(pasted.get() ?? "")}>
        <label class="field">
          <span class="field-label">{t.pasteLabel}</span>
          <textarea
            class="input"
            rows={wasSent ? 6 : 10}
            required
            autofocus
            value={pasted.get() ?? ""}
            onInput={({ currentTarget }) => pasted.set(currentTarget.value)}
          />
        </label>
        {wasSent && <Reports sender={sender} summary={t.report} />}
        <Button type="submit" kind="primary" pending={sender.progress !== undefined}>
          {t.add}
        </Button>
      </Form>
      {dialog}
    </Dialog>
  );
}
