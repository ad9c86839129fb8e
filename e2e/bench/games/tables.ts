import { setImmediate as nextTurn } from "node:timers/promises";
import { Bot } from "../../crowd/bot.ts";
import { GAMES } from "../../crowd/games.ts";

/** Counts its confirmed moves, and leaves records and the search for leaks to the soak. */
class HastyBot extends Bot {
  moves = 0;
  moveMethods: readonly string[] = [];
  isStopped = false;

  override async ask(service, method, request = {}, commandId = crypto.randomUUID()) {
    if (this.isStopped) throw new Error("The bot has stopped.");
    const answer = await super.ask(service, method, request, commandId);
    if (this.moveMethods.includes(method)) this.moves++;
    return answer;
  }

  override command(service, method, request = {}) {
    return this.ask(service, method, request);
  }

  override searchForLeaks(): void {}
}

/** Bots that play whole matches of one game, one after another and without a pause, until they are disposed of. */
export async function startTables(url: string, game: string, players: number) {
  const { seats, moves, play, playFlatOut = play } = GAMES[game];
  const tables = Array.from({ length: Math.ceil(players / seats) }, (_, table) =>
    Array.from({ length: seats }, (_, seat) =>
      Object.assign(new HastyBot([url], `${table} ${seat}`), { moveMethods: moves }),
    ),
  );
  const bots = tables.flat();
  await Promise.all(bots.map((bot) => bot.signUp()));
  let matches = 0;
  const failure = Promise.all(
    tables.map(async (table) => {
      for (; ; matches++) await playFlatOut(table, nextTurn);
    }),
  );
  failure.catch(() => {});
  return {
    /** Rejects if any bot cannot go on. */
    failure,
    haveAllBegun: () => tables.every((table) => table.some(({ moves }) => moves > 0)),
    tally: () => ({ matches, moves: bots.reduce((sum, bot) => sum + bot.moves, 0) }),
    [Symbol.dispose]() {
      for (const bot of bots) {
        bot.isStopped = true;
        bot.client.close();
      }
    },
  };
}
