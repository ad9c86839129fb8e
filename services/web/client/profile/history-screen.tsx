import type { JSX } from "preact";
import { Button, formatDateTime, Icon, LinkButton, Notice, usePlayers, useTapGuard } from "#kit";
import { gameNamed, titleOf } from "#lobby/game-hook.ts";
import { games } from "../shell/games.ts";
import { useGameChoice } from "./game-choice.tsx";
import { t } from "./messages.ts";
import { ProfileFrame } from "./profile-frame.tsx";
import type { Line } from "./sources.ts";
import { useHistory } from "./use-history.ts";

const MAX_NAMED = 3;
const ICONS = { won: "trophy", lost: "close", drawn: "minus", left: "flag" } as const;

export default function HistoryScreen(): JSX.Element {
  const [game, choice] = useGameChoice(["", ...games.filter(({ tile }) => tile).map(({ name }) => name)]);
  const { lines, missing, showOlder, isFetchingOlder } = useHistory(game);
  useTapGuard(isFetchingOlder);
  return (
    <ProfileFrame>
      {choice}
      {lines.length > 0 && (
        <ol class="panel profile-rows" aria-label={t.history}>
          {lines.map((line) => (
            <HistoryLine key={`${line.game} ${line.id}`} {...line} />
          ))}
        </ol>
      )}
      {showOlder && (
        <Button pending={isFetchingOlder} onClick={showOlder}>
          {t.older}
        </Button>
      )}
      {missing.length > 0 && (
        <p class="profile-missing small muted" role="status">
          <Icon name="clock" /> {t.missing([...missing])}
        </p>
      )}
      {lines.length === 0 && missing.length === 0 && (
        <Notice text={t.nothingPlayed}>
          <LinkButton kind="primary" href={`/${game}`}>
            {t.findGame}
          </LinkButton>
        </Notice>
      )}
    </ProfileFrame>
  );
}

function HistoryLine({ id, game, atMs, verdict, headline, details, score, hasReplay, ...line }: Line): JSX.Element {
  const [title, when] = [titleOf(game), formatDateTime(atMs)];
  const replay = hasReplay && gameNamed(game)?.replay?.(id);
  const facts = [...details, score !== undefined && t.points(score).replace(" ", "\u00a0"), useCompany(line)].filter(
    Boolean,
  );
  return (
    <li class="profile-played" data-verdict={verdict}>
      <img src={gameNamed(game)?.tile?.art ?? "/icon.svg"} alt="" width="48" height="48" />
      <div>
        <p>
          <strong>
            <Icon name={ICONS[verdict]} /> {headline ?? t.verdicts[verdict]}
          </strong>{" "}
          · {title}
        </p>
        <p class="small">{facts.map((fact) => `\u2068${fact}\u2069`).join(" · ")}</p>
        {line.ranking && <p class="small muted">{line.ranking}</p>}
        <p class="small muted">{when}</p>
      </div>
      {replay && <LinkButton href={replay} icon="play" label={t.replay(title, when)} />}
    </li>
  );
}

function useCompany({ otherPlayerIds = [], bots = 0 }: Pick<Line, "otherPlayerIds" | "bots">): string {
  const named = otherPlayerIds.slice(0, MAX_NAMED);
  const players = usePlayers(named);
  // Isolated, so that a right-to-left name does not reorder the list.
  const names = named
    .flatMap((playerId) => players.get(playerId)?.displayName ?? [])
    .map((name) => `\u2068${name}\u2069`);
  const unnamed = otherPlayerIds.length - names.length;
  const company = [...names, ...(unnamed > 0 ? [t.others(unnamed)] : []), ...(bots > 0 ? [t.bots(bots)] : [])];
  return company.length > 0 ? t.company(company) : "";
}
