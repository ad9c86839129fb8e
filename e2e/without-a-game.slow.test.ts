import { rmSync } from "node:fs";
import { join } from "node:path";
import { findGames } from "@orrery/local";
import { launchBrowser } from "@orrery/testkit/browser";
import { startServers } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { playAsGuest } from "./browser/helpers/player.ts";
import { Bot } from "./crowd/bot.ts";
import { GAMES } from "./crowd/games.ts";
import { copyCheckout } from "./harness/checkout.ts";

const games = Object.keys(GAMES);
/** One stands for all, since game-names.test.ts shows that nothing else names any of them. */
const gone = games.at(-1);

test(`a tree without ${gone} installs, builds, type-checks and runs`, { timeout: 600_000 }, async () => {
  const [checkout, servers] = await Promise.all([copyCheckout(), startServers()]);
  onTestFinished(() => checkout.remove().then(() => servers.stop()), 60_000);
  for (const parent of ["services", "proto/orrery", "seeds"]) {
    rmSync(join(checkout.path, parent, gone), { recursive: true, force: true });
  }
  await checkout.type("npm install --ignore-scripts --no-audit --no-fund");
  await checkout.type("npm run typecheck");
  const url = await checkout.start("npm start", { DATABASE_URL: servers.databaseUrl, NATS_URL: servers.natsUrl });

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await (await browser.phone()).newPage();
  await page.goto(url);
  await playAsGuest(page, "Ada");
  await expect.poll(() => page.locator(".game-tile").count()).toBe(findGames().length - 1);

  const { seats, play } = GAMES[games.at(games.indexOf(gone) - 1)];
  const bots = Array.from({ length: seats }, (_, seat) => new Bot([url], `seat ${seat}`));
  for (const { client } of bots) onTestFinished(() => client.close());
  await Promise.all(bots.map((bot) => bot.signUp()));
  await play(
    bots,
    async () => {},
    () => true,
  );
});
