import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Field, Form, Loaded, linkTo, Problem, toast } from "#kit";
import { ShareLink } from "../lobby/invitation.tsx";
import { friends } from "./friends.ts";
import { t } from "./messages.ts";

const inHalves = (code: string): string => code.replace(/^.{4}/, "$& ");

export function AddPanel(): JSX.Element {
  return (
    <section class="panel stack friend-add">
      <h2>{t.addOne}</h2>
      <OwnCode />
      <CodeForm />
    </section>
  );
}

function OwnCode(): JSX.Element {
  const own = friends.useQuery("getFriendCode", {});
  const reset = friends.useCommand("resetFriendCode");
  const [isAsking, setAsking] = useState(false);

  async function change(): Promise<void> {
    if (!(await reset.run({}))) return;
    setAsking(false);
    own.reload();
  }

  return (
    <Loaded from={own}>
      {({ code, publicUrl }) => (
        <>
          <ShareLink url={linkTo(`/friends/${code}`, publicUrl)} code={inHalves(code)} purpose={t.addOne}>
            <p class="eyebrow">{t.yourCode}</p>
            <p class="invitation-code">{inHalves(code)}</p>
          </ShareLink>
          <Button kind="quiet" size="small" onClick={() => setAsking(true)}>
            {t.newCode}
          </Button>
          {isAsking && (
            <Confirm
              title={t.newCode}
              action={t.newCode}
              pending={reset.pending}
              onConfirm={change}
              onClose={() => setAsking(false)}
            >
              <p>{t.newCodeAbout}</p>
            </Confirm>
          )}
        </>
      )}
    </Loaded>
  );
}

function CodeForm(): JSX.Element {
  const add = friends.useCommand("addFriend", { inline: true });
  const [sent, setSent] = useState(0);

  async function submit(typed: string): Promise<void> {
    // A pasted link ends with the code.
    const code = typed.split("/").at(-1)?.trim();
    const added = code && (await add.run({ code }));
    if (!added) return;
    toast(added.areFriends ? t.nowFriends : t.asked, "good");
    setSent(sent + 1);
  }

  return (
    <Form key={sent} onSubmit={(text) => submit(text("code"))}>
      <Field label={t.theirCode} name="code" placeholder={t.code} autocomplete="off" autocapitalize="characters">
        <Button type="submit" pending={add.pending}>
          {t.send}
        </Button>
      </Field>
      <Problem>{add.problem}</Problem>
    </Form>
  );
}
