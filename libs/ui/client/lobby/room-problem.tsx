import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { lookUp, Problem } from "#kit";
import { useRoomSettings } from "./game-hook.ts";
import { refusals } from "./lobby.ts";
import { t } from "./messages.ts";

/** Why the game would not start, or would not move a seat: in the game's words if it has any. */
export function RoomProblem({ room: { game, problem, match } }: { room: RoomView }): JSX.Element | null {
  const wording = useRoomSettings(game?.game ?? "")?.refusals;
  if (!problem) return null;
  const reason = lookUp(wording, problem.code) ?? lookUp(refusals, problem.code) ?? problem.message;
  return <Problem>{`${match ? t.seatNotMoved : t.notStarted} ${reason}`}</Problem>;
}
