import { CardSealed, PrizesShuffled } from "@orrery/protocol/starter/v1/game";
import { StarterServiceDefinition } from "@orrery/protocol/starter/v1/service";
import { accept, refuse } from "@orrery/rules";
import type { Rules } from "./rules.ts";
import { Session } from "./session.ts";

interface State {
  readonly total: number;
  readonly next: number;
  readonly prizes: readonly number[];
}

/** Two seats take turns to add a card of at most `highest` to a total. Whoever brings it to 10 wins. */
export function countRules({ highest = 3, ...changes }: { highest?: number } & Record<string, unknown> = {}): Rules {
  const game = {
    version: 1,
    seats: { min: 2, max: 2, againstBots: 2 },
    turnSeconds: 30,
    coins: 0,
    events: { CardSealed, PrizesShuffled },
    initial: { total: 0, next: 0, prizes: [] },
    start: (seats: number, { random }: { random: { below(bound: number): number } }) => [
      { type: "PrizesShuffled", seats, prizes: [random.below(1e6)] },
    ],
    toMove: ({ next }: State) => [next],
    decide: (_: State, seat: number, { card }: { card: number }) =>
      card > highest
        ? refuse("too_high", "That card is too high.")
        : accept({ type: "CardSealed", seat, card } as never),
    evolve: (state: State, event: Partial<CardSealed & PrizesShuffled>) =>
      event.prizes
        ? { ...state, prizes: event.prizes }
        : { ...state, total: state.total + (event.card ?? 0), next: 1 - state.next },
    winners: ({ total, next }: State) => (total >= 10 ? [1 - next] : undefined),
    view: ({ total }: State) => ({ prize: total, hand: [], places: [] }),
    legalMoves: () => [{ card: 1 }],
    ...changes,
  };
  return { game: game as never, content: undefined, service: StarterServiceDefinition, form: [], usualSeats: 2 };
}

export function sessionAfter(cards: readonly number[], changed = (): void => {}): Session {
  const session = new Session("count", changed);
  session.useRules(countRules());
  for (const [at, card] of cards.entries()) session.play(at % 2, { card });
  return session;
}
