import { fromEachGame } from "../harness/games.ts";
import type { Bot } from "./bot.ts";

/** Plays one match to its end, with a bot in each seat. */
type Play = (bots: Bot[], think: () => Promise<void>, isFinishing?: () => boolean) => Promise<void>;

/** Something that a few bots do again and again. It must be able to resume: see `Bot.once`. */
export interface Activity {
  readonly seats: number;
  readonly play: Play;
}

/** What a game's `test/crowd.ts` exports as `crowd`. */
export interface GameCrowd extends Activity {
  readonly title: string;
  /** Other ways to play it, which the soak switches on. */
  readonly activities?: Readonly<Record<string, Activity>>;
  /** For the benchmarks, if `play` waits for a clock, or sets one as few tables would. */
  readonly playFlatOut?: Play;
  /** The methods that count as moves. */
  readonly moves: readonly string[];
  /** A service, a method and a request that need a player and no match. */
  readonly probe: readonly [object, string, object?];
  /** The reasons of rewards that are paid beside a match, whose result does not count them. */
  readonly unannounced?: RegExp;
}

export const GAMES = await fromEachGame<GameCrowd>("crowd.ts", "crowd");
