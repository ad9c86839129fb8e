import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { GameCrowd } from "@orrery/e2e/crowd/games.ts";
import { playInRoom } from "@orrery/e2e/crowd/room.ts";
import { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { SLOW_TURN_SECONDS } from "@orrery/match/rules";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { Role, TableSettings, Timers } from "@orrery/protocol/deduction/v1/table";
import { choice } from "../src/rules/bots/bot.ts";
import { Mind } from "../src/rules/bots/mind.ts";
import { ROLES } from "../src/rules/roles/index.ts";
import { deductionLeaks } from "./leaks.ts";
import { deductionSurveyLeaks } from "./survey-leaks.ts";
import { lineIn, Talk } from "./talk.ts";

/** No step ends by its timer, so a lost choice would leave the game stuck. */
const HOUR_SECONDS = 3600;
/** As long as a step can be at a table where everybody is there, and nobody is notified of their turn. */
const EVENING_STEP_SECONDS = SLOW_TURN_SECONDS - 1;

function settingsOf(deck: Role[], seconds = HOUR_SECONDS) {
  const timers = Object.fromEntries(Object.keys(Timers.create()).map((step) => [step, seconds]));
  return TableSettings.encode(TableSettings.create({ timers, deck })).finish();
}

/** For six and a bot, with a hidden wolf and a Sect. */
const OWN_DECK = [
  ...[Role.CHASSEUR_LG, Role.LG_STANDARD, Role.MENEUR, Role.SORCIERE_VIL],
  ...[Role.ENQUETEUR_VIL, Role.VILLAGEOIS, Role.VILLAGEOIS],
];

/** Resolves with the match as the bot saw it. A step stays open during `whenAsked`. */
async function playSeat(bot: Bot, matchId: string, think, whenAsked = async (_view) => {}, whenDead = async () => {}) {
  const views = [];
  using match = bot.follow(Deduction, "getMatch", { matchId }, ({ view }) => views.push(view));
  for (let played = 0; ; ) {
    const { view } = await match.until(({ view }) => view.account || view.step.number > played);
    const { account, me, seats } = view;
    if (account) {
      if (account.ending.winners.includes(me.seat)) bot.promise(`deduction:match:${matchId}`, account.coins);
      bot.qualify(account.feats);
      return { views, account, seat: seats.findIndex(({ playerId }) => playerId === bot.playerId) };
    }
    played = view.step.number;
    if (!view.prompt || !seats[me.seat].alive) {
      await whenDead();
      continue;
    }
    if (bot.earlier("choose", { step: played })) continue;
    await think();
    await whenAsked(view);
    const { step, actions } = choice(new Mind(view, bot.random, ROLES));
    await bot.command(Deduction, "choose", { matchId, step, actions, ready: true });
  }
}

export async function playDeduction(bots: Bot[], think: () => Promise<void>): Promise<void> {
  const stakeout = await Stakeout.begin(bots.at(-1), { game: "deduction" });
  if (stakeout) return playWatched(bots, think, stakeout);
  async function play(bot: Bot, matchId: string): Promise<void> {
    bot.searchForLeaks(deductionLeaks, await playSeat(bot, matchId, think));
  }
  // A watched match that is resumed has no stakeout, and keeps its table.
  const [deck, gameBots] = bots.at(-1).onlooker ? [OWN_DECK, 1] : [[], 0];
  await playInRoom(bots, "deduction", settingsOf(deck), play, gameBots);
}

/** With the host's own deck, a bot of the game's and typed chats. The first night waits for the stakeout. */
function playWatched(bots: Bot[], think: () => Promise<void>, stakeout: Stakeout): Promise<void> {
  const spoken = new Map(bots.map((bot) => [bot, Promise.withResolvers<void>()]));

  async function play(bot: Bot, matchId: string, roomId: string): Promise<void> {
    const talk = new Talk(bot, matchId);
    async function whenAsked({ step, me }): Promise<void> {
      await talk.during(step.number, roomId);
      spoken.get(bot).resolve();
      if (bot !== bots.at(-1) || talk.heard.length > 1) return;
      await Promise.all([...spoken.values()].map(({ promise }) => promise));
      await stakeout.look({ matchId, roomId, id: matchId, game: "deduction" });
      const secrets = [
        ...[...new Set(OWN_DECK)].map((role) => ({
          what: `the card ${role}`,
          text: role,
          isOwn: role === me.card.role,
        })),
        ...["pack", "sect"].map((chat) => ({
          what: `the ${chat}'s chat`,
          text: lineIn(chat),
          isOwn: talk.spokeIn.has(chat),
        })),
      ];
      stakeout.judge(
        secrets.filter(({ isOwn }) => !isOwn),
        secrets.filter(({ isOwn }) => isOwn),
        deductionSurveyLeaks,
      );
    }
    const seen = await playSeat(bot, matchId, think, whenAsked, () => talk.speak());
    bot.searchForLeaks(deductionLeaks, { ...seen, heard: talk.heard, spokeInRoom: talk.spokeIn.has("room") });
  }
  return playInRoom(bots, "deduction", settingsOf(OWN_DECK), play, 1);
}

const playEvening = (bots: Bot[], think: () => Promise<void>): Promise<void> =>
  playInRoom(bots, "deduction", settingsOf([], EVENING_STEP_SECONDS), (bot, matchId) => playSeat(bot, matchId, think));

export const crowd: GameCrowd = {
  title: "Lycantyr",
  seats: 6,
  play: playDeduction,
  playFlatOut: playEvening,
  moves: ["choose"],
  probe: [Deduction, "checkTable", { seats: 6 }],
  unannounced: /^deduction\.achievement\.\w+$/,
};
