import { defineMessages, lookUp } from "#kit";
import { games } from "../shell/games.ts";

const ownReasons = defineMessages({
  en: {
    "shop.avatar": "A new avatar",
    "operator.correction": "Correction by an operator",
    "wallet.festival": "A festival",
  },
  fr: {
    "shop.avatar": "Un nouvel avatar",
    "operator.correction": "Correction par un opérateur",
    "wallet.festival": "Un festival",
  },
});

const t = defineMessages({
  en: { purchase: "A purchase", reward: "A reward" },
  fr: { purchase: "Un achat", reward: "Une récompense" },
});

/** A reason that nobody has worded, as from a game newer than this client, is named after its game or its direction. */
export function reasonName(reason: string, isSpent = false): string {
  const worded = [ownReasons, ...games.map((game) => game.reasons)].map((wording) => lookUp(wording, reason));
  const game = games.find(({ name }) => reason.startsWith(`${name}.`));
  return worded.find(Boolean) ?? game?.tile?.text.title ?? (isSpent ? t.purchase : t.reward);
}
