import type { JSX } from "preact";
import { identity } from "#account/identity.ts";
import { Avatar, avatarNames, Button, defineMessages, Icon, type ItemKind, profile } from "#kit";

const t = defineMessages({
  en: { title: "Avatars", about: "How other players see you, in every game.", wear: "Wear", worn: "Worn" },
  fr: { title: "Avatars", about: "Votre visage dans tous les jeux.", wear: "Porter", worn: "Porté" },
});

function Wear({ itemId }: { itemId: string }): JSX.Element {
  const wear = identity.useCommand("updateProfile");
  if (profile.value?.avatar === itemId) {
    return (
      <span class="chip good">
        <Icon name="check" /> {t.worn}
      </span>
    );
  }
  // The account learns of a purchase a moment after the wallet.
  const isOnItsWay = !profile.value?.ownedAvatars.includes(itemId);
  return (
    <Button pending={wear.pending || isOnItsWay} onClick={() => wear.run({ avatar: itemId })}>
      {t.wear}
    </Button>
  );
}

export const avatarItems: ItemKind = {
  text: t,
  names: avatarNames,
  Art: ({ itemId }) => <Avatar player={{ avatar: itemId }} size={88} />,
  Owned: Wear,
};
