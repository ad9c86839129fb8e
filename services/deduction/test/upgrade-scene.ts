import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Recorder } from "@orrery/e2e/upgrades/recorder.ts";
import { atOnce, chatLine, lastAnswer, startMatch } from "@orrery/e2e/upgrades/scenes/helpers.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings, Timers } from "@orrery/protocol/deduction/v1/table";
import { choice } from "../src/rules/bots/bot.ts";
import { Mind } from "../src/rules/bots/mind.ts";
import { ROLES } from "../src/rules/roles/index.ts";
import { playDeduction } from "./crowd.ts";

/** Longer than the other scenes move the clock. */
const timers = Object.fromEntries(Object.keys(Timers.create()).map((step) => [step, 3600]));

/** A finished game, and one that waits for a last player's choice. */
export async function* scene(recorder: Recorder, cast) {
  const bots: Bot[] = Object.values(cast);
  const [host, ...guests] = bots;
  await playDeduction(bots, atOnce);
  const finished = lastAnswer(host, "startMatch");
  yield;

  const { matchId } = await startMatch(
    bots,
    "deduction",
    TableSettings.encode(TableSettings.create({ timers })).finish(),
  );
  async function choose(bot: Bot, send = (...call) => bot.command(...call)): Promise<void> {
    const { view } = await bot.ask(Deduction, "getMatch", { matchId });
    if (!view.prompt || !view.seats[view.me.seat].alive) return;
    await send(Deduction, "choose", { matchId, ...choice(new Mind(view, bot.random, ROLES)), ready: true });
  }
  for (const bot of guests) await choose(bot);
  for (const bot of bots) {
    const { channels } = (await bot.ask(Deduction, "getChat", { matchId })).chat;
    const open = channels.find(({ canPost, signatures }) => canPost && signatures.length <= 1);
    if (open) await bot.command(Deduction, "sendChat", { matchId, action: chatLine(open.channel, "Trust me.") });
  }
  yield;

  await recorder.read(host, Deduction, "getMatch", finished);
  await recorder.read(host, Deduction, "getMatch", { matchId, publicOnly: true });
  for (const bot of bots) {
    await recorder.read(bot, Deduction, "getMatch", { matchId });
    await recorder.read(bot, Deduction, "getChat", { matchId });
  }
  yield;

  await choose(host, (...call) => recorder.command(host, ...call));
  await recorder.read(host, Deduction, "getMatch", { matchId }, ["view.step.number"]);
}
