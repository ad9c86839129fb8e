import type { JSX } from "preact";
import { Coins, defineMessages, formatDateTime, Icon, orrery } from "#kit";
import { games } from "../shell/games.ts";
import "./festivals.css";
import { wallet } from "#wallet/wallet.ts";
import { useReloadOnPayment } from "./purse.tsx";

const t = defineMessages({
  en: {
    festivals: "Festivals",
    anyGame: "any game",
    until: (game: string, end: string) => `Earn coins in ${game} before ${end} to win this bonus.`,
    from: (game: string, start: string) => `From ${start}, earn coins in ${game} to win this bonus.`,
    won: "Bonus won",
  },
  fr: {
    festivals: "Festivals",
    anyGame: "n’importe quel jeu",
    until: (game, end) => `Gagnez des pièces dans ${game} avant le ${end} pour toucher ce bonus.`,
    from: (game, start) => `Dès le ${start}, gagnez des pièces dans ${game} pour toucher ce bonus.`,
    won: "Bonus gagné",
  },
});

/** Those under way and to come. It shows nothing without one. */
export function Festivals(): JSX.Element | null {
  const list = wallet.useQuery("listFestivals", {});
  const { festivals = [], wonIds = [] } = list.value ?? {};
  useReloadOnPayment(list);
  if (festivals.length === 0) return null;
  return (
    <ul class="festivals" aria-label={t.festivals}>
      {festivals.map(({ festivalId, name, coins, game, startsAtMs, endsAtMs }) => {
        const title = games.find((each) => each.name === game)?.tile?.text.title ?? (game || t.anyGame);
        const isOn = startsAtMs <= orrery.serverNowMs();
        const how = isOn ? t.until(title, formatDateTime(endsAtMs)) : t.from(title, formatDateTime(startsAtMs));
        const isWon = wonIds.includes(festivalId);
        return (
          <li key={festivalId}>
            <Icon name={isWon ? "check" : "star"} />
            <p>
              <strong dir="auto">{name}</strong> <span class="small muted">{isWon ? t.won : how}</span>
            </p>
            <Coins amount={coins} />
          </li>
        );
      })}
    </ul>
  );
}
