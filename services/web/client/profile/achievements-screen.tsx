import type { Achievement } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { Coins, Icon, Loaded, language, lookUp, Meter, Notice, useModule } from "#kit";
import { titleOf } from "#lobby/game-hook.ts";
import { wallet } from "#wallet/wallet.ts";
import { games } from "../shell/games.ts";
import { useReloadOnPayment } from "../wallet/purse.tsx";
import { reasonName } from "../wallet/reasons.ts";
import { t } from "./messages.ts";
import { ProfileFrame } from "./profile-frame.tsx";

export default function AchievementsScreen(): JSX.Element {
  const list = wallet.useQuery("listAchievements", {}, { keep: true });
  useReloadOnPayment(list);
  return (
    <ProfileFrame>
      <Loaded from={list}>
        {({ achievements }) =>
          achievements.length > 0 || games.some(({ records }) => records) ? (
            games.map((game) => <Shelf key={game.name} game={game} paid={achievements} />)
          ) : (
            <Notice text={t.noAchievements} />
          )
        }
      </Loaded>
    </ProfileFrame>
  );
}

/** Those that the game describes, and any other that it has paid. */
function Shelf({ game, paid }: { game: (typeof games)[number]; paid: readonly Achievement[] }): JSX.Element | null {
  const described = useModule(game.records)?.achievements;
  const earned = new Map(
    paid.filter(({ reason }) => reason.startsWith(`${game.name}.`)).map((each) => [each.reason, each]),
  );
  const reasons = [...new Set([...earned.keys(), ...Object.keys(described ?? {})])];
  if (reasons.length === 0) return null;
  const progress = t.earned(earned.size, reasons.length);
  return (
    <section class="panel stack profile-shelf">
      <div class="row spread">
        <h2>{titleOf(game.name)}</h2>
        <span class="small muted">{progress}</span>
      </div>
      <Meter label={progress} value={earned.size} max={reasons.length} />
      <ul class="profile-medals">
        {reasons.map((reason) => (
          <Medal key={reason} title={reasonName(reason)} about={lookUp(described, reason)} won={earned.get(reason)} />
        ))}
      </ul>
    </section>
  );
}

function Medal({ title, about, won }: { title: string; about?: string; won?: Achievement }): JSX.Element {
  const day = won && new Date(won.firstAtMs).toLocaleDateString(language.value, { dateStyle: "medium" });
  return (
    <li class="profile-medal" data-earned={won !== undefined}>
      <span class="profile-disc">
        <Icon name={won ? "trophy" : "lock"} />
      </span>
      <div>
        <strong>{title}</strong>
        <p class="small muted">{about}</p>
        {won ? (
          <p class="small">
            {t.earnedOn(day ?? "", won.times)} · <Coins amount={won.coins} />
          </p>
        ) : (
          <span class="visually-hidden">{t.toEarn}</span>
        )}
      </div>
    </li>
  );
}
