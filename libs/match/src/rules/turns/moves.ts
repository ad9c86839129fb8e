import { type Decision, refuse, type Tagged } from "@orrery/rules";
import { play, type Table } from "./progress.ts";
import { awaited, type Turn } from "./state.ts";

export interface Play<Move> {
  readonly type: "Play";
  readonly playerId: string;
  readonly turn: number;
  readonly move: Move | undefined;
}

/** For one seat, and as many again out of turn. Each is an event, so a stream's length needs this bound. */
const MAX_MOVES_PER_TURN = 10;

export function playerMove<State, Move>(
  table: Table<State, Move>,
  turn: Turn<State>,
  seat: number,
  { turn: named, move }: Play<Move>,
): Decision<Tagged> {
  const { game } = table;
  if (game.isOut?.(turn.game, seat)) return refuse("eliminated", "You are out of this match.");
  if (named !== turn.turn)
    return refuse("wrong_turn", `That move is for turn ${named}, and this is turn ${turn.turn}.`);
  const outOfTurn = move !== undefined && (game.isOutOfTurn?.(move) ?? false);
  if (!outOfTurn && !(turn.revisable ? turn.movers : awaited(game, turn)).includes(seat)) {
    return refuse("not_your_turn", "It is not for you to move.");
  }
  if (move === undefined) return refuse("invalid_move", "The request holds no move.");
  if (turn.moves.filter((made) => made.seat === seat && made.outOfTurn === outOfTurn).length >= MAX_MOVES_PER_TURN) {
    return refuse("too_many_changes", `You can choose ${MAX_MOVES_PER_TURN} times in a turn. Your last choice stands.`);
  }
  return play(table, turn, { seat, move, byBot: false });
}
