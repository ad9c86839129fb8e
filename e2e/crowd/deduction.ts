import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings, Timers } from "@orrery/protocol/deduction/v1/table";
import { choice } from "../../services/deduction/src/rules/bots/bot.ts";
import { Mind } from "../../services/deduction/src/rules/bots/mind.ts";
import type { Bot } from "./bot.ts";
import { deductionLeaks } from "./leaks/deduction.ts";
import { playInRoom } from "./room.ts";

/** No step ends by its timer, so a lost choice would leave the game stuck. */
const timers = Object.fromEntries(Object.keys(Timers.create()).map((step) => [step, 3600]));
const SETTINGS = TableSettings.encode(TableSettings.create({ timers })).finish();

export function playDeduction(bots: Bot[], think: () => Promise<void>): Promise<void> {
  return playInRoom(bots, "deduction", SETTINGS, async (bot: Bot, matchId: string) => {
    const views = [];
    using match = bot.follow(Deduction, "getMatch", { matchId }, ({ view }) => views.push(view));
    for (let played = 0; ; ) {
      const isAsked = ({ step, prompt, seats, me }) => step.number > played && prompt && seats[me.seat].alive;
      const { view } = await match.until(({ view }) => view.account || isAsked(view));
      if (view.account) {
        const { account, me, seats } = view;
        if (account.ending.winners.includes(me.seat)) bot.promise(`deduction:match:${matchId}`, account.coins);
        const seat = seats.findIndex(({ playerId }) => playerId === bot.playerId);
        bot.searchForLeaks(deductionLeaks, { views, seat, account });
        return;
      }
      await think();
      const { step, actions } = choice(new Mind(view, bot.random));
      await bot.command(Deduction, "choose", { matchId, step, actions, ready: true });
      played = step;
    }
  });
}
