import type { Move, View } from "@orrery/protocol/quayside/v1/game";
import type { BoardProps } from "#match";

export type Props = BoardProps<View, Move>;
