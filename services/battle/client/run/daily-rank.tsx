import type { JSX } from "preact";
import { defineMessages, formatNumber, useRefresh } from "#kit";
import { battle } from "../battle.ts";
import { t as recordWords } from "../records/messages.ts";

/** Ranks move as others finish. */
const REFRESH_MS = 30_000;

const t = defineMessages({
  en: {
    behind: (points: string) => `${points} behind the leader`,
    leading: "Nobody has done better.",
    earlier: "Your first try holds this place. This one did not count.",
    unranked: "Not ranked: only the first try of a saved account counts.",
    board: "See the leaderboard",
  },
  fr: {
    behind: (points) => `À ${points} du meilleur score`,
    leading: "Personne n’a fait mieux.",
    earlier: "Cette place est celle de votre premier essai. Celui-ci ne compte pas.",
    unranked: "Hors classement : seul compte le premier essai d’un compte enregistré.",
    board: "Voir le classement",
  },
});

export function DailyRank({ day, isContender }: { day: number; isContender: boolean }): JSX.Element | null {
  const board = battle.useQuery("getLeaderboard", { day });
  useRefresh(board, REFRESH_MS);
  if (!board.value) return null;
  const { own, players, standings } = board.value;
  const gap = (standings[0]?.score ?? 0) - (own?.score ?? 0);
  const standing = gap > 0 ? t.behind(formatNumber(gap)) : t.leading;
  return (
    <div class="battle-rank panel">
      <p class="eyebrow">{recordWords.daily}</p>
      {own && <b>{recordWords.rank(own.rank, players)}</b>}
      <p class="small muted">{own ? (isContender ? standing : t.earlier) : t.unranked}</p>
      <a href="/battle/daily">{t.board}</a>
    </div>
  );
}
