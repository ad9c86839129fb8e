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

  /** Without the listener, which would keep every view of a match. */
  override follow(service, method, request = {}) {
    return super.follow(service, method, request);
  }

  override searchForLeaks(): void {}
}

export type Tables = Awaited<ReturnType<typeof seatTables>>;

/** Bots that play one game without a pause. */
export async function seatTables(url: string, game: string, players: number) {
  const { seats, moves, play, playFlatOut = play } = GAMES[game];
  const tables = Array.from({ length: Math.ceil(players / seats) }, (_, table) =>
    Array.from({ length: seats }, (_, seat) =>
      Object.assign(new HastyBot([url], `${table} ${seat}`), { moveMethods: moves }),
    ),
  );
  const bots = tables.flat();
  await Promise.all(bots.map((bot) => bot.signUp()));
  const movesSoFar = () => bots.reduce((sum, bot) => sum + bot.moves, 0);
  return {
    movesSoFar,
    /** Each table begins match after match while `goesOn`, and ends each. A hurried match may be cut short by poor play. */
    async playMatches(goesOn: (moves: number) => boolean, isHurried = false) {
      const before = movesSoFar();
      let matches = 0;
      const keepPlaying = async (table: Bot[]) => {
        for (; goesOn(movesSoFar() - before); matches++) await playFlatOut(table, nextTurn, () => isHurried);
      };
      await Promise.all(tables.map(keepPlaying));
      return { matches, moves: movesSoFar() - before };
    },
    [Symbol.dispose]() {
      for (const bot of bots) {
        bot.isStopped = true;
        bot.client.close();
      }
    },
  };
}
