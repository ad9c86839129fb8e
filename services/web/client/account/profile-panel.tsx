import type { GetProfileResponse } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { identity } from "#account/identity.ts";
import { Avatar, avatarNames, Button, Field, Form, LinkButton, lookUp, Problem, toast, words } from "#kit";
import { t } from "./messages.ts";

export function ProfilePanel({ player }: { player: GetProfileResponse }): JSX.Element {
  const rename = identity.useCommand("updateProfile", { inline: true });
  const wear = identity.useCommand("updateProfile");
  const worn = wear.request?.avatar ?? player.avatar;

  async function saveName(displayName: string): Promise<void> {
    if (await rename.run({ displayName })) toast(t.renamed, "good");
  }

  return (
    <section class="panel stack">
      <div class="account-portrait">
        <Avatar player={player} size={76} />
        <div>
          <h2>
            <bdi>{player.displayName}</bdi>
          </h2>
          <p class="muted">{player.username || t.guest}</p>
        </div>
      </div>
      <Form onSubmit={(text) => saveName(text("name").trim())}>
        <Field label={t.name} name="name" defaultValue={player.displayName} autocomplete="nickname">
          <Button type="submit" pending={rename.pending}>
            {words.save}
          </Button>
        </Field>
        <Problem>{rename.problem}</Problem>
      </Form>
      <fieldset>
        <legend class="field-label">{t.avatar}</legend>
        <div class="account-avatars row">
          {["", ...player.ownedAvatars].map((avatar) => (
            <button
              key={avatar}
              type="button"
              aria-label={avatar ? (lookUp(avatarNames, avatar) ?? avatar) : t.plainAvatar}
              aria-pressed={avatar === worn}
              onClick={() => wear.run({ avatar })}
            >
              <Avatar player={{ ...player, avatar }} size={44} />
            </button>
          ))}
          <LinkButton href="/shop" icon="plus" label={t.moreAvatars} />
        </div>
      </fieldset>
    </section>
  );
}
