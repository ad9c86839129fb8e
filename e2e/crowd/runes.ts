import assert from "node:assert/strict";
import { Fate, Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { chooseAsBot } from "../../services/runes/src/rules/bots/bot.ts";
import type { Bot } from "./bot.ts";
import { playInRoom } from "./room.ts";

const SETTINGS = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();

export function playRunes(bots: Bot[], think: () => Promise<void>): Promise<void> {
  return playInRoom(bots, "runes", SETTINGS, async (bot: Bot, matchId: string) => {
    using view = bot.follow(Runes, "getMatch", { matchId });
    let match = await view.until(() => true);
    const { book } = await bot.ask(Runes, "getSpellBook", { contentHash: match.arena.contentHash });
    while (!match.outcome) {
      const { turn, mages } = match.arena;
      assert(
        mages.every(({ missedTurns }) => missedTurns === 0),
        "No confirmed choice is missed",
      );
      await think();
      await bot.command(Runes, "choose", { matchId, turn, choice: chooseAsBot(match, book, bot.random) });
      match = await view.until(({ arena, outcome }) => arena.turn > turn || outcome);
    }
    assert(
      match.arena.mages.every(({ fate }) => fate !== Fate.ABSENT),
      "Nobody is counted absent",
    );
    bot.promised += match.outcome.coins;
  });
}
