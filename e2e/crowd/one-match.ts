import { startPlatform } from "@orrery/testkit/platform";
import { afterAll, expect } from "vitest";
import { Bot } from "./bot.ts";
import { GAMES } from "./games.ts";

export const containing = (...texts) => texts.map((text) => expect.stringContaining(text));

/** Has a game's bots play one match before an onlooker, so that a test file can spoil their records. */
export async function playOneMatch(game: string) {
  const platform = await startPlatform({ services: ["identity", "lobby", "wallet", game] });
  const { seats, play } = GAMES[game];
  const bots = Array.from({ length: seats + 1 }, (_, at) => new Bot(platform.gatewayUrls, `crowd ${at}`));
  afterAll(() => {
    for (const { client } of bots) client.close();
    return platform.stop();
  });
  const [onlooker, ...players] = await Promise.all(bots.map((bot) => bot.signUp()));
  players.at(-1).onlooker = onlooker;
  await play(
    players,
    async () => {},
    () => true,
  );
  expect(bots.flatMap(({ leaks }) => leaks)).toEqual([]);
  return { databaseUrl: platform.servers.databaseUrl, bots, players, onlooker };
}

/** What the search finds in a bot's real match once `leak` has changed what it was sent. */
export function found(leaksIn, { lastMatch }, leak) {
  const match = structuredClone({ ...lastMatch, views: lastMatch.views?.slice(0, 30) });
  leak(match);
  return [...new Set(leaksIn(match))];
}
