/** A phone holds this many cards side by side. */
const ROW_CARDS = 5;
/** The room that a card needs apart from its words, counted in characters. */
const FRAME_CHARACTERS = 30;
/** A hand with more to say than this is set smaller on a low screen. */
const DENSE_CHARACTERS = 950;

export interface HandLayout {
  /** Each card's share of its row, so that all need about the same height. */
  readonly shares: readonly number[];
  readonly firstRowCards: number;
  readonly isDense: boolean;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** From the length of each card's name and rules. Two rows are split where they have about as much to say. */
export function layOutHand(lengths: readonly number[]): HandLayout {
  const shares = lengths.map((length) => length + FRAME_CHARACTERS);
  const splits = [3, 4, ROW_CARDS].filter((cards) => shares.length - cards <= ROW_CARDS);
  const imbalance = (cards: number): number => Math.abs(sum(shares.slice(0, cards)) - sum(shares.slice(cards)));
  const [split = ROW_CARDS] = splits.toSorted((one, other) => imbalance(one) - imbalance(other));
  return {
    shares,
    firstRowCards: shares.length > ROW_CARDS ? split : ROW_CARDS,
    isDense: sum(shares) > DENSE_CHARACTERS,
  };
}
