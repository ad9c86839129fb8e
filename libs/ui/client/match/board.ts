import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { MatchContract } from "@orrery/sdk";
import type { ComponentChildren } from "preact";

/** What a game's board is given, in a match and in a replay alike. */
export interface BoardProps<View, Move> {
  readonly view: View;
  readonly match: MatchView;
  /** By seat. */
  readonly players: readonly { readonly playerId?: string; readonly displayName: string; readonly avatar?: string }[];
  /** The viewer's move is awaited, or can still be changed. Never true in a replay. */
  readonly canMove: boolean;
  /** The move that is on its way, for its button to show. */
  readonly pending: Move | undefined;
  /** A refusal is explained to the player. */
  play(move: Move): void;
  /** For a move that leaves the viewer's turn to them, such as conceding. */
  playOutOfTurn(move: Move): void;
}

export interface MatchGame<View = unknown, Move = unknown> {
  readonly name: string;
  readonly service: MatchContract<View, Move>;
  /** Also words for the game's refusals, settings, windows, channels and rewards, each under its own name. */
  readonly text: Readonly<Record<string, string>> & { readonly title: string; readonly rules: string };
  Board(props: BoardProps<NoInfer<View>, NoInfer<Move>>): ComponentChildren;
}
