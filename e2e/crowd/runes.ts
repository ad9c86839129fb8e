import assert from "node:assert/strict";
import { Fate, Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { chooseAsBot } from "../../services/runes/src/rules/bots/bot.ts";
import type { Bot } from "./bot.ts";
import { runesLeaks } from "./leaks/runes.ts";
import { playInRoom } from "./room.ts";

const SETTINGS = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();

export function playRunes(bots: Bot[], think: () => Promise<void>): Promise<void> {
  return playInRoom(bots, "runes", SETTINGS, async (bot: Bot, matchId: string) => {
    const views = [];
    const choices = new Map();
    using view = bot.follow(Runes, "getMatch", { matchId }, (seen) => views.push(seen));
    let match = await view.until(() => true);
    const { book } = await bot.ask(Runes, "getSpellBook", { contentHash: match.arena.contentHash });
    while (!match.outcome) {
      const { turn, mages } = match.arena;
      assert(
        mages.every(({ missedTurns }) => missedTurns === 0),
        "No confirmed choice is missed",
      );
      await think();
      choices.set(turn, chooseAsBot(match, book, bot.random));
      await bot.command(Runes, "choose", { matchId, turn, choice: choices.get(turn) });
      match = await view.until(({ arena, outcome }) => arena.turn > turn || outcome);
    }
    assert(
      match.arena.mages.every(({ fate }) => fate !== Fate.ABSENT),
      "Nobody is counted absent",
    );
    bot.promise(`runes:win:${matchId}`, match.outcome.coins);
    bot.searchForLeaks(runesLeaks, { views, choices });
  });
}
