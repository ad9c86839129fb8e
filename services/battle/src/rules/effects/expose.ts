import { Star } from "@orrery/protocol/battle/v1/cards";
import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { chartOf, STARS } from "../../shared/stars/index.ts";
import { setStar } from "../combat/units.ts";
import type { CardDesign } from "../content.ts";
import type { EffectRule } from "./effect.ts";

function strikingStar({ star, abilities }: CardDesign): Star {
  if (star !== Star.UNSPECIFIED) return star;
  return abilities.flatMap(({ effects }) => effects).find((effect) => effect.do === "strike")?.star ?? star;
}

/** An enemy takes the star that most cards of the deck beat, among those that no other enemy has. */
export const exposeEffect: EffectRule = {
  needs: ["to"],
  side: "enemy",
  intent: IntentKind.SHIFT,
  each({ table }, enemy) {
    const beaten = table.run.deck.map((cardId) => chartOf(strikingStar(table.card(cardId))).beats);
    const answers = (star: Star): number => beaten.filter((other) => other === star).length;
    const free = STARS.filter((star) => table.combat.enemies.every((other) => other === enemy || other.star !== star));
    setStar(
      table,
      enemy,
      free.reduce((best, star) => (answers(star) > answers(best) ? star : best)),
    );
  },
  text: ({ who, toWhom, self }) =>
    self
      ? { en: "take a star that your deck beats", fr: "prend un astre que bat votre deck" }
      : { en: `give ${who.en} a star that your deck beats`, fr: `donne ${toWhom} un astre que bat votre deck` },
  worth: () => 40,
};
