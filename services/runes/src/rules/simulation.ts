import { viewerAt } from "@orrery/match/rules";
import { BotLevel, type Settings } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { fold, type Random } from "@orrery/rules";
import { BOTS, chooseAtRandom } from "./bots/bot.ts";
import { game } from "./game.ts";
import { matchRules } from "./match/match.ts";
import type { Match } from "./match/state.ts";

export const STRATEGIES = {
  random: chooseAtRandom,
  apprentice: BOTS[BotLevel.APPRENTICE],
  adept: BOTS[BotLevel.ADEPT],
  archmage: BOTS[BotLevel.ARCHMAGE],
};
/** Twice what the largest arena lasts. A match that gets here counts as unfinished. */
const MAX_TURNS = 100;

export interface Setup {
  readonly book: SpellBook;
  readonly players: number;
  /** Who takes the first seat, and who all the others. */
  readonly level: keyof typeof STRATEGIES;
  readonly against: keyof typeof STRATEGIES;
  readonly settings: Settings | undefined;
}

/** Plays one match through the rules, from each seat's own view, and yields it at the start and after every turn. */
export function* playMatch({ book, players, level, against, settings }: Setup, random: Random): Generator<Match> {
  const context = { nowMs: 0, random: random.fork("rules"), content: book };
  const send = (state: Match | null, command: Parameters<typeof matchRules.decide>[1]): Match => {
    const decision = matchRules.decide(state, command, context);
    if (!decision.accepted) throw new Error(`${command.type} was refused: ${decision.message}`);
    return fold(matchRules, state, decision.events) as Match;
  };
  const seats = Array.from({ length: players }, (_, seat) => ({ playerId: `bot-${seat}`, bot: true }));
  let match = send(null, { type: "OpenMatch", matchId: "simulated", roomId: "", seats, settings: { ...settings } });
  yield match;
  while (!match.ending && match.state.turn <= MAX_TURNS) {
    const { turn, waiting } = match.state;
    for (const seat of waiting) {
      const strategy = STRATEGIES[seat === 0 ? level : against];
      const move = strategy(game.view(match.state.game, viewerAt(seat)), book, random);
      match = send(match, { type: "Play", playerId: `bot-${seat}`, turn, move });
    }
    yield match;
  }
}
