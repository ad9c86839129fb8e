import { type PlayedMatch, Unranked } from "@orrery/protocol/lobby/v1/records";
import { defineMessages } from "#kit";
import { gameNamed } from "./game-hook.ts";

const t = defineMessages({
  en: {
    rating: (rating: number, change: string, isProvisional: boolean) =>
      `${isProvisional ? "Provisional rating" : "Rating"} ${rating} (${change})`,
    ranked: "Ranked",
    unranked: (why: string) => `Not ranked: ${why}`,
    why: {
      [Unranked.UNFINISHED]: "it was never finished",
      [Unranked.BEGAN_WITH_BOTS]: "it began with a bot",
      [Unranked.NO_OPPONENT]: "no person was beaten",
      [Unranked.BY_GAME]: "this game does not count such a match, a very short one for example",
      [Unranked.SEAT_TAKEN]: "the host gave your seat away",
      [Unranked.OUSTED_A_PLAYER]: "you put a bot in another player’s seat",
      [Unranked.SAME_OPPONENTS]: "you already had 3 wins over the same opponents in 7 days",
      [Unranked.NEW_OPPONENTS]: "you already had 3 wins over newcomers in 24 hours",
      [Unranked.DAILY_LIMIT]: "you already had 10 ranked wins in 24 hours",
      [Unranked.WIN_DID_NOT_COUNT]: "it did not count for the winner either",
    },
  },
  fr: {
    rating: (rating, change, isProvisional) => `${isProvisional ? "Cote provisoire" : "Cote"} ${rating} (${change})`,
    ranked: "Classée",
    unranked: (why) => `Non classée : ${why}`,
    why: {
      [Unranked.UNFINISHED]: "elle n’a jamais été terminée",
      [Unranked.BEGAN_WITH_BOTS]: "elle a commencé avec un robot",
      [Unranked.NO_OPPONENT]: "personne n’a été battu",
      [Unranked.BY_GAME]: "ce jeu ne compte pas une telle partie, trop courte par exemple",
      [Unranked.SEAT_TAKEN]: "l’hôte a donné votre place",
      [Unranked.OUSTED_A_PLAYER]: "vous avez mis un robot à la place d’un joueur",
      [Unranked.SAME_OPPONENTS]: "vous aviez déjà 3 victoires sur les mêmes adversaires en 7 jours",
      [Unranked.NEW_OPPONENTS]: "vous aviez déjà 3 victoires sur de nouveaux venus en 24 heures",
      [Unranked.DAILY_LIMIT]: "vous aviez déjà 10 victoires classées en 24 heures",
      [Unranked.WIN_DID_NOT_COUNT]: "elle n’a pas compté non plus pour le vainqueur",
    },
  },
});

/** What a match did to a rating, or else whether it counts on the leaderboard of wins, in a game that shows that. */
export async function rankingOf({ game, unranked, rating }: PlayedMatch): Promise<string | undefined> {
  if (rating) {
    const change = rating.after - rating.before;
    return t.rating(rating.after, `${change < 0 ? "−" : "+"}${Math.abs(change)}`, rating.isProvisional);
  }
  if ((await gameNamed(game)?.records?.())?.default.boards) return undefined;
  return unranked === Unranked.UNSPECIFIED ? t.ranked : t.unranked(t.why[unranked]);
}
