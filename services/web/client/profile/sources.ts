import { Circle, RatingsServiceDefinition } from "@orrery/protocol/lobby/v1/ratings";
import { RecordsServiceDefinition, Verdict } from "@orrery/protocol/lobby/v1/records";
import { isOff } from "#friends/circle.ts";
import { type Board, type HistoryPage, orrery, type Played } from "#kit";
import { gameNamed, titleOf } from "#lobby/game-hook.ts";
import { rankingOf } from "#lobby/ranking-words.ts";
import { games } from "../shell/games.ts";
import { t } from "./messages.ts";

export interface Line extends Played {
  readonly game: string;
  readonly otherPlayerIds?: readonly string[];
  readonly bots?: number;
  readonly ranking?: string | undefined;
}

/** One service's part of the history. */
export interface Source {
  readonly id: string;
  readonly title: string;
  load(pageToken: string): Promise<HistoryPage<Line>>;
}

const VERDICTS = {
  [Verdict.UNSPECIFIED]: "left",
  [Verdict.WON]: "won",
  [Verdict.LOST]: "lost",
  [Verdict.DRAWN]: "drawn",
  [Verdict.LEFT]: "left",
} as const;

async function matchesOf(game: string, pageToken: string): Promise<HistoryPage<Line>> {
  const { matches, nextPageToken } = await orrery.call(RecordsServiceDefinition, "listMatches", { game, pageToken });
  const lines = matches.map(async (played): Promise<Line> => {
    const { matchId, endedAtMs, verdict, role, finished, ...match } = played;
    const ranking = await rankingOf(played);
    const roleName = role && (await gameNamed(match.game)?.records?.())?.default.roleName?.(role);
    const details = roleName ? [roleName] : [];
    return {
      ...match,
      id: matchId,
      atMs: endedAtMs,
      verdict: VERDICTS[verdict],
      details,
      ranking,
      hasReplay: finished,
    };
  });
  return { lines: await Promise.all(lines), nextPageToken };
}

/** Of one game, or with "" of every game. */
export function sourcesOf(game: string): Source[] {
  const chosen = games.filter(({ name }) => game === "" || name === game);
  const own = chosen.map(
    ({ name, records }): Source => ({
      id: name,
      title: titleOf(name),
      async load(pageToken) {
        const { lines = [], nextPageToken = "" } = (await (await records?.())?.default.history?.(pageToken)) ?? {};
        return { lines: lines.map((line) => ({ ...line, game: name })), nextPageToken };
      },
    }),
  );
  const rooms: Source = { id: `rooms of ${game}`, title: t.rooms, load: (pageToken) => matchesOf(game, pageToken) };
  return chosen.some(({ room }) => room) ? [rooms, ...own] : own;
}

function withOwn<Row extends { playerId: string }>(rows: Row[], own: Row | undefined): Row[] {
  return !own || rows.some(({ playerId }) => playerId === own.playerId) ? rows : [...rows, own];
}

function ratingsIn(game: string): Board {
  return {
    id: "rating",
    title: t.rating,
    about: t.ratingAbout,
    views: [
      { value: Circle.UNSPECIFIED, label: t.top },
      { value: Circle.AROUND_ME, label: t.aroundMe },
      ...(isOff("friends") ? [] : [{ value: Circle.FRIENDS, label: t.friends }]),
    ],
    async load(view) {
      const request = { game, circle: view as Circle };
      const { standings, own, players } = await orrery.call(RatingsServiceDefinition, "getRatings", request);
      const places = withOwn(standings, own).map(({ rating, isProvisional, matches, ...place }) => ({
        ...place,
        score: rating,
        scoreText: isProvisional ? `${rating}?` : String(rating),
        note: isProvisional ? `${t.matches(matches)} · ${t.provisional}` : t.matches(matches),
      }));
      return { places, players };
    },
  };
}

function winsIn(game: string): Board {
  return {
    id: "wins",
    title: t.wins,
    about: t.winsAbout,
    async load() {
      const { top, own, players } = await orrery.call(RecordsServiceDefinition, "getLeaderboard", { game });
      return {
        places: withOwn(top, own).map((each) => ({ ...each, score: each.wins, note: t.matches(each.matches) })),
        players,
      };
    },
  };
}

export async function boardsOf(name: string): Promise<readonly Board[]> {
  const game = gameNamed(name);
  const own = await (await game?.records?.())?.default.boards?.();
  if (!game?.room) return own ?? [];
  if (!own) return [ratingsIn(name), winsIn(name)];
  // A game with boards of its own may never use the queue, and they must show even while the lobby is down.
  const rated = await orrery.call(RatingsServiceDefinition, "getRatings", { game: name }).catch(() => undefined);
  return rated?.players ? [...own, ratingsIn(name)] : own;
}
