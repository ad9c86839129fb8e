import { fromEachGame } from "../../harness/games.ts";

/** What a game's `test/habits.ts` exports as `habits`: what its screens ask for, beside the match's own view. */
export interface Habits {
  /** A service and a live method with an empty request, each followed for as long as the game is open. */
  readonly watches?: readonly (readonly [object, string])[];
  /** The service, if its matches have a chat. */
  readonly chat?: object;
}

export const HABITS = await fromEachGame<Habits>("habits.ts", "habits");
