import type { JSX } from "preact";
import { Button, defineMessages, Field, Form, navigate, Problem } from "#kit";
import { pinPath } from "#kit/game.ts";
import { lobby, roomPath } from "./lobby.ts";

/** A room's code has no digit. */
const PIN = /^\d{6,}$/;

// Apart from the room's words, which the home screen does not fetch.
const t = defineMessages({
  en: {
    haveCode: "Have a room code?",
    haveCodeOrPin: "Have a room code? Or a class PIN?",
    code: "Room code",
    codeOrPin: "Code or PIN",
    join: "Join",
  },
  fr: {
    haveCode: "Vous avez un code de salon ?",
    haveCodeOrPin: "Vous avez un code de salon ? Ou un PIN de classe ?",
    code: "Code du salon",
    codeOrPin: "Code ou PIN",
    join: "Rejoindre",
  },
});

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
