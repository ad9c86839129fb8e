import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { GameCrowd } from "@orrery/e2e/crowd/games.ts";
import { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { chooseCell, isQuiz, playAttempt, promiseResult } from "./attempts.ts";
import { offline } from "./crowd-offline.ts";
import { team } from "./crowd-team.ts";
import { worldId } from "./vesper.ts";

/** Starts a challenge that `isWanted`, given the last one. */
async function playChallenge(bot: Bot, isWanted, think: () => Promise<void>, isFinishing = () => false) {
  const { cells, attempt: last } = await bot.ask(Territory, "getJourney", { worldId });
  const cell = chooseCell(bot, cells, (each) => isWanted(each, last));
  const { cellId } = cell;
  const stakeout = isQuiz(cell) ? await Stakeout.begin(bot, { worldId, cellId }) : undefined;

  const { attempt } = await bot.once(Territory, "startAttempt", { worldId, cellId, difficulty: Difficulty.EASY });
  promiseResult(bot, await playAttempt(bot, attempt, think, isFinishing, stakeout));
}

/** Takes quizzes and mini-games in turn. */
export function playTerritory([bot]: Bot[], think: () => Promise<void>, isFinishing?: () => boolean) {
  return playChallenge(bot, (cell, last) => isQuiz(cell) !== isQuiz(last), think, isFinishing);
}

/** A mini-game runs in real time on the device, so only quizzes can keep a server busy. */
function playTerritoryQuiz([bot]: Bot[], think: () => Promise<void>) {
  return playChallenge(bot, isQuiz, think, () => true);
}

export async function playUntilPaid(bot): Promise<void> {
  const before = bot.promised.size;
  while (bot.promised.size === before)
    await playTerritory(
      [bot],
      async () => {},
      () => true,
    );
}

export const crowd: GameCrowd = {
  title: "Territory quiz",
  seats: 1,
  play: playTerritory,
  playFlatOut: playTerritoryQuiz,
  activities: { team, offline },
  moves: ["answerQuestion"],
  probe: [Territory, "listWorlds"],
};
