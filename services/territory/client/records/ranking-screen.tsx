import type { Standing } from "@orrery/protocol/territory/v1/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Avatar, Choice, formatNumber, Loaded, Notice, profile, type ScreenProps, usePlayers } from "#kit";
import { useFilter } from "./filter.tsx";
import { Logbook, type LogbookPage } from "./logbook.tsx";
import { t } from "./messages.ts";
import { records } from "./records.ts";

const SCOPES = ["top", "aroundMe"] as const;

export default function RankingScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  return <Logbook worldId={worldId} Page={Ranking} />;
}

function Ranking({ world: { worldId }, chart }: LogbookPage): JSX.Element {
  const filter = useFilter(chart);
  const [scope, setScope] = useState<(typeof SCOPES)[number]>("top");
  const board = records.useQuery("getLeaderboard", { worldId, ...filter.request });
  const options = SCOPES.map((value) => ({ value, label: t[value] }));
  return (
    <>
      {filter.control}
      <Choice<typeof scope> label={t.scope} hideLabel value={scope} options={options} onChange={setScope} />
      <Loaded from={board}>
        {(value) =>
          value[scope].length === 0 ? (
            <Notice text={value.playerCount ? t.unranked : t.nobody} />
          ) : (
            <div class="panel stack">
              <Standings standings={value[scope]} />
              <p class="small muted">{t.players(value.playerCount)}</p>
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function Standings({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const players = usePlayers(standings.map(({ playerId }) => playerId));
  return (
    <ol class="territory-rows territory-standings" aria-label={t.ranking}>
      {standings.map(({ rank, playerId, score, alias }, place) => {
        const player = players.get(playerId);
        const displayName = playerId ? alias || (player?.displayName ?? "…") : t.someone;
        const isMe = playerId === profile.value?.playerId;
        return (
          <li key={playerId || place} aria-current={isMe}>
            <span class="territory-rank" data-rank={rank}>
              {formatNumber(rank)}
            </span>
            <Avatar player={{ ...player, playerId, displayName: playerId ? displayName : "?" }} size={32} />
            <p class="territory-name">
              <bdi>{displayName}</bdi> {isMe && <span class="small muted">({t.you})</span>}
            </p>
            <strong>{formatNumber(score)}</strong>
          </li>
        );
      })}
    </ol>
  );
}
