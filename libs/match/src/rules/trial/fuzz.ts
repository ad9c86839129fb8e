import { Random } from "@orrery/rules";
import type { EventTable } from "../lifecycle/definition.ts";
import type { Game } from "../turns/game.ts";
import { MAX_TURNS } from "../turns/progress.ts";
import { turns } from "../turns/turns.ts";
import { Trial, type TrialOptions } from "./trial.ts";

const CHANCE_OF_TIME_OUT = 0.1;

interface FuzzOptions<Settings, Content, Played> extends Omit<TrialOptions<Settings, Content>, "seed"> {
  readonly matches?: number;
  /** The game's own invariants, called after every move. */
  check?(match: Played): void;
}

/**
 * Plays seeded matches of random legal moves and timeouts, at each size of table that the game accepts. It throws,
 * with the seed, if a rule or a view throws, a legal move is refused, a seat has none, or a match does not end.
 */
export function fuzz<State, Events extends EventTable, Move, View, Settings, Content>(
  game: Game<State, Events, Move, View, Settings, Content>,
  options: FuzzOptions<Settings, Content, Trial<State, Events, Move, View, Settings, Content>> = {},
): void {
  const { matches = 100, check, ...table } = options;
  const content = table.content as Content;
  const { legalMoves } = game;
  if (!legalMoves) throw new Error("To be fuzzed, a game needs `legalMoves`.");
  const sizes = table.seats ? [table.seats] : acceptedSizes(game, table);

  for (let seed = 0; seed < matches; seed++) {
    const [seats, random] = [sizes[seed % sizes.length] as number, new Random(`fuzz ${seed}`)];
    try {
      const match = new Trial(game, { ...table, seats, seed });
      while (!match.winners) {
        const seat = random.pick(match.match.waiting);
        const moves = legalMoves(match.view(seat), content);
        if (moves.length === 0) throw new Error(`Seat ${seat} is to move, and has no legal move`);
        for (const move of moves) {
          const answer = match.check(seat, move);
          if (answer !== "ok")
            throw new Error(`Seat ${seat}'s move ${JSON.stringify(move)} was refused with ${answer}`);
        }
        if (random.chance(CHANCE_OF_TIME_OUT)) match.timeOut();
        else match.play(seat, random.pick(moves));
        for (const from of [...Array(seats).keys(), "everything" as const]) match.view(from);
        check?.(match);
      }
      if (match.match.turn >= MAX_TURNS) throw new Error(`The match had not ended after ${MAX_TURNS} turns`);
    } catch (cause) {
      throw new Error(`With ${seats} seats and seed ${seed}: ${(cause as Error).message}`, { cause });
    }
  }
}

function acceptedSizes<State, Events extends EventTable, Move, View, Settings, Content>(
  game: Game<State, Events, Move, View, Settings, Content>,
  { settings = {}, content }: TrialOptions<Settings, Content>,
): number[] {
  const { min, max } = game.seats;
  const { tableProblem } = turns(game);
  const sizes = Array.from({ length: max - min + 1 }, (_, extra) => min + extra);
  const accepted = sizes.filter((seats) => !tableProblem?.(seats, settings, content as Content));
  // With none, the first trial says why.
  return accepted.length > 0 ? accepted : sizes;
}
