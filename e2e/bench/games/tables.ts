import { setImmediate as nextTurn } from "node:timers/promises";
import type { Bot } from "../../crowd/bot.ts";
import { GAMES } from "../../crowd/games.ts";
import { HastyBot } from "./hasty-bot.ts";

export type Tables = Awaited<ReturnType<typeof seatTables>>;

/** Bots that play one game without a pause. */
export async function seatTables(url: string, game: string, players: number) {
  const { seats, play, playFlatOut = play } = GAMES[game];
  const tables = Array.from({ length: Math.ceil(players / seats) }, (_, table) =>
    Array.from({ length: seats }, (_, seat) => new HastyBot(url, `${table} ${seat}`, game)),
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
      for (const bot of bots) bot[Symbol.dispose]();
    },
  };
}
