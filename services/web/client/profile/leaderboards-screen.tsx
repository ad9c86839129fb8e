import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  Avatar,
  type Board,
  Choice,
  formatNumber,
  Loaded,
  language,
  Notice,
  profile,
  type Ranking,
  Select,
  useAnswer,
  usePlayers,
} from "#kit";
import { games } from "../shell/games.ts";
import { useGameChoice } from "./game-choice.tsx";
import { t } from "./messages.ts";
import { ProfileFrame } from "./profile-frame.tsx";
import { boardsOf } from "./sources.ts";

export default function LeaderboardsScreen(): JSX.Element {
  const [game, choice] = useGameChoice(games.filter(({ room, records }) => room || records).map(({ name }) => name));
  const [boardId, setBoardId] = useState("");
  const boards = useAnswer(`${game} ${language.value}`, () => boardsOf(game));
  const options = boards.value?.map(({ id, title }) => ({ value: id, label: title })) ?? [];
  const board = boards.value?.find(({ id }) => id === boardId) ?? boards.value?.[0];
  return (
    <ProfileFrame>
      <div class="profile-choices">
        {choice}
        {board && options.length > 1 && (
          <Select label={t.board} hideLabel value={board.id} options={options} onChange={setBoardId} />
        )}
      </div>
      <Loaded from={boards}>
        {() => (board ? <Leaderboard key={board.id} game={game} board={board} /> : <Notice text={t.nobody} />)}
      </Loaded>
    </ProfileFrame>
  );
}

function Leaderboard({ game, board }: { game: string; board: Board }): JSX.Element {
  const [view, setView] = useState(board.views?.[0]?.value ?? "");
  const key = `leaderboard ${game} ${board.id} ${view} ${language.value}`;
  const ranking = useAnswer(key, () => board.load(view), { keep: true });
  return (
    <>
      <div>
        <h2>
          <bdi>{board.title}</bdi>
        </h2>
        <p class="small muted">{board.about}</p>
      </div>
      {board.views && <Choice<string> label={t.view} hideLabel value={view} options={board.views} onChange={setView} />}
      <Loaded from={ranking}>
        {(value) =>
          value.places.length > 0 ? <Places {...value} /> : <Notice text={value.players > 0 ? t.notYou : t.nobody} />
        }
      </Loaded>
    </>
  );
}

function Places({ places, players }: Ranking): JSX.Element {
  const names = usePlayers(places.map(({ playerId }) => playerId));
  return (
    <>
      <ol class="panel profile-rows" aria-label={t.board}>
        {places.map(({ rank, playerId, alias, score, scoreText, note }, at) => {
          const player = names.get(playerId);
          const displayName = alias || (playerId ? (player?.displayName ?? "…") : t.anonymous);
          const isMe = playerId === profile.value?.playerId;
          return (
            <li key={playerId || at} class="profile-place" aria-current={isMe}>
              <span class="profile-disc" data-rank={rank}>
                {formatNumber(rank)}
              </span>
              <Avatar player={{ ...player, playerId, displayName }} size={34} />
              <div>
                <p>
                  <bdi>{displayName}</bdi> {isMe && <span class="small muted">({t.you})</span>}
                </p>
                {note && <p class="small muted">{note}</p>}
              </div>
              <strong>{scoreText ?? formatNumber(score)}</strong>
            </li>
          );
        })}
      </ol>
      <p class="small muted">{t.ranked(players)}</p>
    </>
  );
}
