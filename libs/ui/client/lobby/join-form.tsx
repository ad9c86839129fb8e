import type { JSX } from "preact";
import { Button, Field, Form, navigate, Problem } from "#kit";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";

export function JoinForm(): JSX.Element {
  const join = lobby.useCommand("joinRoom", { inline: true });

  async function submit(typed: string): Promise<void> {
    // A pasted link ends with the code.
    const joined = await join.run({ code: typed.split("/").at(-1) });
    if (joined) navigate(roomPath(joined.code));
  }

  return (
    <Form class="stack join-form" onSubmit={(text) => submit(text("code"))}>
      <Field label={t.haveCode} name="code" placeholder={t.code} autocomplete="off" autocapitalize="characters">
        <Button type="submit" pending={join.pending}>
          {t.join}
        </Button>
      </Field>
      <Problem>{join.problem}</Problem>
    </Form>
  );
}
