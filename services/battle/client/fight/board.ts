import type { CombatView } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { Action } from "../run/moves.ts";
import type { Advice } from "./advice.ts";
import type { Intention, Piece } from "./intention.ts";
import { timeLongPress } from "./long-press.ts";

/** What the parts of the battlefield share. */
export interface Board {
  readonly run: RunView;
  readonly combat: CombatView;
  readonly intention: Intention | undefined;
  /** Under the pointer or the keyboard's focus. */
  readonly pointed: Piece | undefined;
  /** For a newcomer. */
  readonly advice: Advice | undefined;
  readonly pending: Action | undefined;
  readonly isPlaying: boolean;
  act(action: Action): void;
  /** Picks it up, or puts it back. */
  toggle(piece: Piece): void;
  point(piece: Piece | undefined): void;
  study(piece: Piece): void;
  startDrag(event: PointerEvent, piece: Piece): void;
}

export const LANES = [0, 1, 2];
export const LEADER_SLOT = LANES.length;

interface PointingProps {
  onPointerEnter(event: PointerEvent): void;
  onPointerDown(event: PointerEvent): void;
  onPointerLeave(): void;
  onFocus(): void;
  onBlur(): void;
  onContextMenu(event: Event): void;
}

/** Pointing at a piece explains it. A right click or a long press opens its details. */
export function pointing(board: Board, piece: Piece, canDrag: boolean): PointingProps {
  return {
    onPointerEnter: (event) => event.pointerType === "mouse" && board.point(piece),
    onPointerDown(event) {
      timeLongPress(event, () => board.study(piece));
      if (canDrag) board.startDrag(event, piece);
    },
    onPointerLeave: () => board.point(undefined),
    onFocus: () => board.point(piece),
    onBlur: () => board.point(undefined),
    onContextMenu(event) {
      event.preventDefault();
      board.study(piece);
    },
  };
}
