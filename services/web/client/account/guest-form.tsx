import type { JSX } from "preact";
import { thisDevice } from "#account/device-name.ts";
import { identity } from "#account/identity.ts";
import { Button, defineMessages, Field, Form, Problem, words } from "#kit";
import { beginSession } from "#kit/net/session.ts";

const t = defineMessages({
  en: { name: "Your name", namePlaceholder: "What shall we call you?" },
  fr: { name: "Votre nom", namePlaceholder: "Comment vous appeler ?" },
});

export function GuestForm({ onEntered }: { onEntered?(): void }): JSX.Element {
  const create = identity.useCommand("createGuest", { inline: true });

  async function enter(displayName: string): Promise<void> {
    const session = await create.run({ displayName, device: thisDevice });
    if (!session) return;
    beginSession(session.token);
    onEntered?.();
  }

  return (
    <Form onSubmit={(text) => enter(text("name").trim())}>
      <Field
        label={t.name}
        name="name"
        placeholder={t.namePlaceholder}
        autocomplete="nickname"
        autocapitalize="words"
      />
      <Problem>{create.problem}</Problem>
      <Button type="submit" kind="primary" size="large" pending={create.pending}>
        {words.play}
      </Button>
    </Form>
  );
}
