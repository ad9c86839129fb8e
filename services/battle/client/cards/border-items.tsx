import type { JSX } from "preact";
import { defineMessages, type ItemKind } from "#kit";
import { battle } from "../battle.ts";
import { useGlossary } from "../wording.ts";
import { CardFace } from "./card-face.tsx";

const text = defineMessages({
  en: {
    title: "Golden borders",
    about:
      "In Card Battle, an attribute’s six starting cards turn golden and gain a second upgrade slot. Not in the daily run.",
  },
  fr: {
    title: "Bordures dorées",
    about:
      "Dans la Bataille de cartes, les six cartes de départ d’un attribut deviennent dorées et gagnent un second emplacement d’amélioration. Sauf dans l’expédition du jour.",
  },
});

const names = defineMessages({
  en: {
    "card-border-fire": "Golden FIRE",
    "card-border-water": "Golden WATER",
    "card-border-earth": "Golden EARTH",
    "card-border-wind": "Golden WIND",
    "card-border-light": "Golden LIGHT",
    "card-border-dark": "Golden DARK",
  },
  fr: {
    "card-border-fire": "FEU doré",
    "card-border-water": "EAU dorée",
    "card-border-earth": "TERRE dorée",
    "card-border-wind": "VENT doré",
    "card-border-light": "LUMIÈRE dorée",
    "card-border-dark": "TÉNÈBRES dorées",
  },
});

/** One of the cards that it would gild. */
function Art({ itemId }: { itemId: string }): JSX.Element {
  useGlossary();
  const { value: home } = battle.useQuery("getHome", {});
  const card = home?.starters.find(({ borderItemId }) => borderItemId === itemId)?.cards[0];
  return (
    <div style={{ "--card-width": "112px", minHeight: "160px" }} aria-hidden="true">
      {card && <CardFace card={{ ...card, golden: true, upgradeSlots: 2 }} />}
    </div>
  );
}

export default { text, names, Art } satisfies ItemKind;
