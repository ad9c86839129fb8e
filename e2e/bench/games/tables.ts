import { setImmediate as nextTurn } from "node:timers/promises";
import { playBattle } from "../../../services/battle/test/crowd.ts";
import { playDeduction } from "../../../services/deduction/test/crowd.ts";
import { playRunes } from "../../../services/runes/test/crowd.ts";
import { playTerritoryQuiz } from "../../../services/territory/test/crowd.ts";
import { Bot } from "../../crowd/bot.ts";

export const GAMES = {
  battle: { title: "Card Battle", seats: 1, moves: ["makeMove"], play: playBattle },
  deduction: { title: "Lycantyr", seats: 6, moves: ["choose"], play: playDeduction },
  runes: { title: "Runes", seats: 2, moves: ["choose"], play: playRunes },
  territory: { title: "Territory quiz", seats: 1, moves: ["answerQuestion"], play: playTerritoryQuiz },
};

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
  const { seats, moves, play } = GAMES[game];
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
      for (; ; matches++) await play(table, nextTurn);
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
