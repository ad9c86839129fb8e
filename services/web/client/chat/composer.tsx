import type { ChatPost } from "@orrery/protocol/platform/v1/chat";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Icon } from "#kit";
import { t } from "./messages.ts";
import { useSignature } from "./use-signature.ts";

const MAX_CHARACTERS = 300;
const SEND_ICON = "M4 12l16-8-5 16-3.5-6.5zm7.5 1.5L20 4";

interface ComposerProps {
  readonly signatures: readonly string[];
  signatureName(signature: string): string;
  /** Resolves with undefined when the line was refused. */
  onPost(post: Omit<ChatPost, "channel">): Promise<unknown>;
}

export function Composer({ signatures, signatureName, onPost }: ComposerProps): JSX.Element {
  const [text, setText] = useState("");
  const [signature, keepSignature] = useSignature(signatures);

  async function submit(): Promise<void> {
    if (!text.trim()) return;
    setText("");
    keepSignature(signature);
    const answer = await onPost({ text, signature });
    // A refused line comes back, ahead of whatever was typed meanwhile.
    if (answer === undefined) setText((since) => (since ? `${text} ${since}` : text));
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
        maxLength={MAX_CHARACTERS}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" class="button-round" label={t.send}>
        <Icon path={SEND_ICON} />
      </Button>
    </Form>
  );
}
