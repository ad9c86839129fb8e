import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { ledgerProblems, lostCommands } from "./audit.ts";
import { Bot } from "./bot.ts";
import { type Activity, GAMES } from "./games.ts";
import { Gate } from "./gate.ts";
import { Table } from "./table.ts";

/** A survey reads a player's whole history, which a long run makes long. */
const MATCHES_PER_STAKEOUT = 10;

export interface CrowdOptions {
  readonly urls: readonly string[];
  readonly seed?: string;
  /** Every game, by default. */
  readonly games?: readonly string[];
  /** How many matches of each game run at once. */
  readonly tables?: number;
  /** What other bots do meanwhile, at one table each. */
  readonly activities?: Readonly<Record<string, Activity>>;
  /** Whether a match that begins now may be surveyed. */
  maySurvey?(): boolean;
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

export type Crowd = ReturnType<typeof startCrowd>;

/** Bots that play every game and use the shop, match after match, until `finish`. */
export function startCrowd(options: CrowdOptions) {
  const { urls, seed = "crowd", games = Object.keys(GAMES), tables = 1, thinkMs = 500, patienceMs } = options;
  const { activities = {}, maySurvey = () => true } = options;
  const bots: Bot[] = [];
  const violations: string[] = [];
  const gate = new Gate();
  let isFinishing = false;
  const think = async () => void (isFinishing || (await sleep(thinkMs)));

  function newBot(): Bot {
    const first = bots.length % urls.length;
    bots.push(new Bot([...urls.slice(first), ...urls.slice(0, first)], `${seed} ${bots.length}`, patienceMs));
    return bots.at(-1);
  }

  function seat(name: string, { seats, play }: Activity) {
    const players = Array.from({ length: seats }, newBot);
    const onlookers = name in GAMES ? [newBot()] : [];
    const table = new Table([...players, ...onlookers], gate);
    let surveyable = 0;
    function arrange() {
      const onlooker = maySurvey() && surveyable++ % MATCHES_PER_STAKEOUT === 0 ? onlookers[0] : undefined;
      return async () => {
        players.at(-1).onlooker = onlooker;
        await play(players, think, () => isFinishing);
        await Promise.all(players.map(shop));
      };
    }
    const seated = Promise.all([...players, ...onlookers].map((bot) => bot.signUp()));
    const playing = seated
      .then(() => table.keepPlaying(arrange, () => isFinishing))
      .catch((error) => violations.push(`${name}: ${error.code ?? ""} ${error.stack}`));
    return { name, table, seated, playing };
  }
  const all = [
    ...games.flatMap((game) => Array.from({ length: tables }, () => seat(game, GAMES[game]))),
    ...Object.entries(activities).map(([name, activity]) => seat(name, activity)),
  ];
  const confirmed = () => bots.reduce((count, bot) => count + bot.confirmed.length, 0);

  return {
    bots,
    violations,
    confirmed,
    gate,
    seated: Promise.allSettled(all.map(({ seated }) => seated)),
    /** As `Table.mark`, for every table. */
    mark() {
      const marks = all.map(({ table }) => table.mark());
      return () => {
        for (const goBack of marks) goBack();
      };
    },
    /** Plays every match to its end, then checks the bots' own records. `countEvents` must wait for the bus. */
    async finish(countEvents: () => Promise<number>) {
      isFinishing = true;
      await Promise.all(all.map(({ playing }) => playing));
      const matches: Record<string, number> = {};
      for (const { name, table } of all) matches[name] = (matches[name] ?? 0) + table.played;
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
