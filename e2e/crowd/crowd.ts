import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { ledgerProblems, lostCommands } from "./audit.ts";
import { Bot } from "./bot.ts";
import { GAMES } from "./games.ts";

/** A survey reads a player's whole history, which a long run makes long. */
const MATCHES_PER_STAKEOUT = 10;

export interface CrowdOptions {
  readonly urls: readonly string[];
  readonly seed?: string;
  /** Every game, by default. */
  readonly games?: readonly string[];
  /** How many matches of each game run at once. */
  readonly tables?: number;
  readonly thinkMs?: number;
  /** How long a bot waits for an answer or a view before it calls its match stuck. */
  readonly patienceMs?: number;
}

/** Asks at once for several items that it can afford one by one, so that purchases race for the same coins. */
async function shop(bot: Bot): Promise<void> {
  const { balance } = await bot.ask(Wallet, "getBalance");
  const { items } = await bot.ask(Wallet, "getShop");
  const buy = ({ itemId }) =>
    bot.command(Wallet, "buyItem", { itemId }).catch((error) => {
      if (!isRefusal(error, "not_enough_coins")) throw error;
    });
  const affordable = items.filter(({ owned, price }) => !owned && price <= balance);
  await Promise.all(affordable.slice(0, 3).map(buy));
}

/** Bots that play every game and use the shop, match after match, until `finish`. */
export function startCrowd(options: CrowdOptions) {
  const { urls, seed = "crowd", games = Object.keys(GAMES), tables = 1, thinkMs = 500, patienceMs } = options;
  const bots: Bot[] = [];
  const violations: string[] = [];
  const matches = Object.fromEntries(games.map((game) => [game, 0]));
  let isFinishing = false;
  const think = async () => void (isFinishing || (await sleep(thinkMs)));

  function newBot(): Bot {
    const first = bots.length % urls.length;
    bots.push(new Bot([...urls.slice(first), ...urls.slice(0, first)], `${seed} ${bots.length}`, patienceMs));
    return bots.at(-1);
  }

  async function keepPlaying({ game, table }: { game: string; table: Bot[] }): Promise<void> {
    const onlooker = newBot();
    let played = 0;
    try {
      await Promise.all([...table, onlooker].map((bot) => bot.signUp()));
      do {
        table.at(-1).onlooker = played++ % MATCHES_PER_STAKEOUT === 0 ? onlooker : undefined;
        await GAMES[game].play(table, think, () => isFinishing);
        matches[game]++;
        await Promise.all(table.map(shop));
      } while (!isFinishing);
    } catch (error) {
      violations.push(`${game}: ${error.code ?? ""} ${error.stack}`);
    }
  }
  const seatAt = (game: string) => ({ game, table: Array.from({ length: GAMES[game].seats }, newBot) });
  const playing = games.flatMap((game) => Array.from({ length: tables }, () => seatAt(game))).map(keepPlaying);
  const confirmed = () => bots.reduce((count, bot) => count + bot.confirmed.length, 0);

  return {
    bots,
    violations,
    confirmed,
    /** Plays every match to its end, then checks the bots' own records. `countEvents` must wait for the bus. */
    async finish(countEvents: () => Promise<number>) {
      isFinishing = true;
      await Promise.all(playing);
      const before = await countEvents();
      for (const bot of bots) violations.push(...bot.leaks, ...(await ledgerProblems(bot)));
      const lost = (await Promise.all(bots.map(lostCommands))).flat();
      const written = (await countEvents()) - before;
      if (written !== 0) lost.push(`Repeating the confirmed commands wrote ${written} events`);
      return { confirmed: confirmed(), matches, lost, violations };
    },
    [Symbol.dispose]() {
      for (const { client } of bots) client.close();
    },
  };
}

/** Gives the number of events in all the logs, once `orrery verify` agrees. `orrery` resolves with the output. */
export async function verifiedEvents(orrery: (...args: string[]) => Promise<string>): Promise<number> {
  const { ok, checks } = JSON.parse(await orrery("verify", "--json"));
  if (!ok) throw new Error(`orrery verify disagrees: ${JSON.stringify(checks.flatMap(({ problems }) => problems))}`);
  const { services } = JSON.parse(await orrery("status", "--json"));
  return services.reduce((count, { events }) => count + events, 0);
}
