import type { JSX } from "preact";
import { Button, Field, Form, navigate, Problem } from "#kit";
import { pinPath } from "#kit/game.ts";
import { lobby, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";

/** A room's code has no digit. */
const PIN = /^\d{6,}$/;

export function JoinForm({ takesPins = false }: { takesPins?: boolean }): JSX.Element {
  const pins = takesPins ? pinPath() : undefined;
  const join = lobby.useCommand("joinRoom", { inline: true });

  async function submit(typed: string): Promise<void> {
    const digits = typed.replace(/[\s-]/g, "");
    if (pins && PIN.test(digits)) return navigate(`${pins}/${digits}`);
    // A pasted link ends with the code.
    const joined = await join.run({ code: typed.split("/").at(-1) });
    if (joined) navigate(roomPath(joined.code));
  }

  return (
    <Form class="stack join-form" onSubmit={(text) => submit(text("code"))}>
      <Field
        label={pins ? t.haveCodeOrPin : t.haveCode}
        name="code"
        placeholder={pins ? t.codeOrPin : t.code}
        autocomplete="off"
        autocapitalize="characters"
      >
        <Button type="submit" pending={join.pending}>
          {t.join}
        </Button>
      </Field>
      <Problem>{join.problem}</Problem>
    </Form>
  );
}
