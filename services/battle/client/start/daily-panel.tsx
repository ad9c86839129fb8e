import type { Daily, GetHomeResponse, Standing } from "@orrery/protocol/battle/v1/battle";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, formatDateTime, formatNumber, Loaded, Player, profile } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { AttributePair } from "../art/marks.tsx";
import { battle } from "../battle.ts";
import { names } from "../names.ts";
import { DailyButton } from "./daily-button.tsx";
import { t } from "./messages.ts";

export function DailyPanel({ home, daily }: { home: GetHomeResponse; daily: Daily }): JSX.Element {
  return (
    <section class="panel stack">
      <div>
        <h2>
          <Glyph icon={ICONS.calendar} /> {t.daily}
        </h2>
        <p class="small muted">{t.dailyEnds(formatDateTime(daily.endsAtMs))}</p>
      </div>
      <p class="row spread small">
        <AttributePair attributes={daily.attributes} named />
        <span class="chip">
          {t.difficulty} {daily.difficulty}
        </span>
      </p>
      <p class="small muted">
        {daily.tried ? t.dailyTried : t.dailyAbout}{" "}
        {!profile.value?.username && (
          <>
            {t.dailyGuest} <a href="/account">{t.saveAccount}</a>
          </>
        )}
      </p>
      <DailyButton daily={daily} isBusy={home.activeRunId !== ""} />
      <Leaderboard today={daily.day} />
    </section>
  );
}

function Leaderboard({ today }: { today: number }): JSX.Element {
  const [daysAgo, setDaysAgo] = useState(0);
  const board = battle.useQuery("getLeaderboard", { day: today - daysAgo });
  const days = [t.today, t.yesterday].map((label, value) => ({ value, label }));
  return (
    <>
      <Choice<number> label={t.leaderboard} value={daysAgo} options={days} onChange={setDaysAgo} />
      <Loaded from={board}>
        {({ standings, own, players }) => (
          <>
            <ol class="battle-ranking">
              {[...standings, ...(own && own.rank > standings.length ? [own] : [])].map((standing) => (
                <Place key={standing.playerId} standing={standing} isOwn={standing.playerId === own?.playerId} />
              ))}
            </ol>
            <p class="small muted">{players === 0 ? t.nobody : t.players(players)}</p>
          </>
        )}
      </Loaded>
    </>
  );
}

function Place({ standing, isOwn }: { standing: Standing; isOwn: boolean }): JSX.Element {
  return (
    <li aria-current={isOwn}>
      <b>{standing.rank}</b>
      <span>
        <Player playerId={standing.playerId} />
      </span>
      <span class="small muted">
        {standing.outcome === Outcome.VICTORY ? names.outcomes[standing.outcome] : names.floor(standing.floor)}
      </span>
      <b>{formatNumber(standing.score)}</b>
    </li>
  );
}
