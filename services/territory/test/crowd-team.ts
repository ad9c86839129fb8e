import assert from "node:assert/strict";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Activity } from "@orrery/e2e/crowd/games.ts";
import { playInRoom } from "@orrery/e2e/crowd/room.ts";
import { isRefusal } from "@orrery/protocol";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { PartStatus, TeamServiceDefinition as Team, TeamSettings } from "@orrery/protocol/territory/v1/team";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { chooseCell, isQuiz, playAttempt, promiseAchievements } from "./attempts.ts";
import { worldId } from "./vesper.ts";

async function playPart(bot: Bot, matchId: string, think, isFinishing): Promise<void> {
  using team = bot.follow(Team, "getTeam", { matchId });
  const begun = await bot.once(Team, "beginTeamAttempt", { matchId }).catch((error) => {
    // The time to begin runs on while the bot is cut off from a service that is up.
    if (!isRefusal(error, "part_over")) throw error;
  });
  if (begun) await playAttempt(bot, begun.attempt, think, isFinishing);

  // A part that begins after the team's result is heard of, and paid, later.
  const isHeardOf = ({ playerId, status }) =>
    playerId !== bot.playerId || !begun || [PartStatus.PASSED, PartStatus.FAILED].includes(status);
  const { members } = await team.until(({ result, members }) => result && members.every(isHeardOf));
  // It holds too for a team that began on 0.1.0, which shares equally.
  const total = (field) => members.reduce((sum, member) => sum + member[field], 0);
  assert(total("coins") <= 1.5 * total("score"), "A team is paid no more than its scores and their bonus");
  bot.promise(`territory:team:${matchId}`, members.find(({ playerId }) => playerId === bot.playerId).coins);
  // They come both from the member's own pass and from the team's.
  const { achievements } = await bot.ask(Territory, "getJourney", { worldId });
  const isNew = ({ name }) => !bot.promised.has(`territory:achievement:${worldId}:${name}`);
  promiseAchievements(bot, achievements.filter(isNew));
}

export const team: Activity = {
  seats: 3,
  async play(bots, think, isFinishing = () => false) {
    const [host] = bots;
    const { cellId } = chooseCell(host, (await host.ask(Territory, "getJourney", { worldId })).cells, isQuiz);
    const settings = TeamSettings.encode({ worldId, cellId, difficulty: Difficulty.EASY }).finish();
    await playInRoom(bots, "territory", settings, (bot, matchId) => playPart(bot, matchId, think, isFinishing));
  },
};
