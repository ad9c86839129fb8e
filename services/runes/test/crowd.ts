import assert from "node:assert/strict";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { GameCrowd } from "@orrery/e2e/crowd/games.ts";
import { playInRoom } from "@orrery/e2e/crowd/room.ts";
import { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { Fate, Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { chooseAsBot } from "../src/rules/bots/bot.ts";
import { runesLeaks, sealedSecrets } from "./leaks.ts";

const SETTINGS = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();

export function playRunes(bots: Bot[], think: () => Promise<void>): Promise<void> {
  const [host, rival] = [bots[0], bots.at(-1)];
  const hostChose = Promise.withResolvers<void>();
  return playInRoom(bots, "runes", SETTINGS, async (bot: Bot, matchId: string, roomId: string) => {
    const known = { matchId, roomId, id: matchId, game: "runes" };
    const stakeout = bot === host ? await Stakeout.begin(rival, known) : undefined;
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
      // The first turn stays open, with one choice sealed, while the rival looks for it.
      if (bot === rival && rival.onlooker) await hostChose.promise;
      await think();
      choices.set(turn, bot.earlier("choose", { turn })?.request.choice ?? chooseAsBot(match, book, bot.random));
      await bot.once(Runes, "choose", { matchId, turn, choice: choices.get(turn) }, { turn });
      if (bot === host && choices.size === 1) {
        await stakeout?.look(known);
        stakeout?.judge(sealedSecrets(choices.get(turn)));
        hostChose.resolve();
      }
      match = await view.until(({ arena, outcome }) => arena.turn > turn || outcome);
    }
    assert(
      match.arena.mages.every(({ fate }) => fate !== Fate.ABSENT),
      "Nobody is counted absent",
    );
    bot.promise(`runes:win:${matchId}`, match.outcome.coins);
    bot.qualify(match.outcome.feats);
    bot.searchForLeaks(runesLeaks, { views, choices });
  });
}

export const crowd: GameCrowd = {
  title: "Runes",
  seats: 2,
  play: playRunes,
  moves: ["choose"],
  probe: [Runes, "getCodex"],
  unannounced: /^runes\.(discovery|void|achievement\.\w+)$/,
};
