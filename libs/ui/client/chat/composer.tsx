import type { ChatPost } from "@orrery/protocol/platform/v1/chat";
import type { JSX } from "preact";
import { Button, Form, Icon } from "#kit";
import { draftOf } from "./drafts.ts";
import { t } from "./messages.ts";
import { useSignature } from "./use-signature.ts";

const SEND_ICON = "M4 12l16-8-5 16-3.5-6.5zm7.5 1.5L20 4";

interface ComposerProps {
  readonly channel: string;
  readonly signatures: readonly string[];
  signatureName(signature: string): string;
  /** Resolves with undefined when the line was refused. */
  onPost(post: ChatPost): Promise<unknown>;
}

export function Composer({ channel, signatures, signatureName, onPost }: ComposerProps): JSX.Element {
  const draft = draftOf(channel);
  const [signature, keepSignature] = useSignature(signatures);

  async function submit(): Promise<void> {
    const text = draft.value;
    if (!text.trim()) return;
    draft.value = "";
    keepSignature(signature);
    const answer = await onPost({ channel, text, signature });
    // A refused line comes back, ahead of whatever was typed meanwhile.
    if (answer === undefined) draft.value = draft.value ? `${text} ${draft.value}` : text;
  }

  return (
    <Form class="chat-composer" onSubmit={submit}>
      {signatures.length > 1 && (
        <label class="chat-signature small">
          {t.signAs}
          <select class="input" value={signature} onChange={(event) => keepSignature(event.currentTarget.value)}>
            {signatures.map((each) => (
              <option key={each} value={each}>
                {signatureName(each)}
              </option>
            ))}
          </select>
        </label>
      )}
      <input
        class="input"
        dir="auto"
        aria-label={t.write}
        placeholder={t.write}
        autocomplete="off"
        enterkeyhint="send"
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
      />
      <Button type="submit" class="button-round" label={t.send}>
        <Icon path={SEND_ICON} />
      </Button>
    </Form>
  );
}
