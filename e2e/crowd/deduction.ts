import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings, Timers } from "@orrery/protocol/deduction/v1/table";
import { choice } from "../../services/deduction/src/rules/bots/bot.ts";
import { Mind } from "../../services/deduction/src/rules/bots/mind.ts";
import type { Bot } from "./bot.ts";
import { playInRoom } from "./room.ts";

/** No step ends by its timer, so a lost choice would leave the game stuck. */
const timers = Object.fromEntries(Object.keys(Timers.create()).map((step) => [step, 3600]));
const SETTINGS = TableSettings.encode(TableSettings.create({ timers })).finish();

export function playDeduction(bots: Bot[], think: () => Promise<void>): Promise<void> {
  return playInRoom(bots, "deduction", SETTINGS, async (bot: Bot, matchId: string) => {
    using match = bot.follow(Deduction, "getMatch", { matchId });
    for (let played = 0; ; ) {
      const isAsked = ({ step, prompt, seats, me }) => step.number > played && prompt && seats[me.seat].alive;
      const { view } = await match.until(({ view }) => view.account || isAsked(view));
      if (view.account) {
        if (view.account.ending.winners.includes(view.me.seat)) bot.promised += view.account.coins;
        return;
      }
      await think();
      const { step, actions } = choice(new Mind(view, bot.random));
      await bot.command(Deduction, "choose", { matchId, step, actions, ready: true });
      played = step;
    }
  });
}
