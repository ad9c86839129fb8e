import { viewerAt } from "@orrery/match/rules";
import type { Settings } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { fold, type Random } from "@orrery/rules";
import { chooseAsBot, chooseAtRandom, chooseBlindToMerges, type Strategy } from "./bots/bot.ts";
import { game } from "./game.ts";
import { matchRules } from "./match/match.ts";
import type { Match } from "./match/state.ts";

export const RIVALS = { bot: chooseAsBot, blind: chooseBlindToMerges, random: chooseAtRandom };
/** Twice what the largest arena lasts. A match that gets here counts as unfinished. */
const MAX_TURNS = 100;

export interface Setup {
  readonly book: SpellBook;
  readonly players: number;
  /** Who takes every seat but the first, which is always the bot's. */
  readonly against: keyof typeof RIVALS;
  readonly settings: Settings | undefined;
}

/** Plays one match through the rules, from each seat's own view, and yields it at the start and after every turn. */
export function* playMatch({ book, players, against, settings }: Setup, random: Random): Generator<Match> {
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
      const strategy: Strategy = seat === 0 ? chooseAsBot : RIVALS[against];
      const move = strategy(game.view(match.state.game, viewerAt(seat)), book, random);
      match = send(match, { type: "Play", playerId: `bot-${seat}`, turn, move });
    }
    yield match;
  }
}
