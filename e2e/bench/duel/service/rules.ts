import type { CellMarked, DuelStarted, GetDuelResponse } from "@orrery/protocol/duel/v1/duel";
import { accept, type Decider, refuse } from "@orrery/rules";
import { CELLS, isLegal, type Move } from "../board.ts";

export interface Duel {
  readonly playerIds: readonly string[];
  readonly turn: number;
  readonly cells: number[];
}

type Command = { type: "Start"; playerIds: string[] } | ({ type: "Mark"; playerId: string } & Move);
type Event = ({ type: "DuelStarted" } & DuelStarted) | ({ type: "CellMarked" } & CellMarked);

export const notSeated = refuse("not_seated", "You have no seat here.");

export const duel: Decider<Duel, Command, Event> = {
  initial: { playerIds: [], turn: 0, cells: Array.from({ length: CELLS }, () => 0) },

  decide({ playerIds, turn }, command) {
    if (command.type === "Start") {
      if (playerIds.length > 0) return refuse("already_started", "This duel has already started.");
      return accept({ type: "DuelStarted", playerIds: command.playerIds });
    }
    const seat = playerIds.indexOf(command.playerId);
    if (seat < 0) return notSeated;
    if (!isLegal(turn, seat, command)) return refuse("illegal_move", "Mark a cell of the board, on your turn.");
    return accept({ type: "CellMarked", cell: command.cell });
  },

  evolve({ playerIds, turn, cells }, event) {
    if (event.type === "DuelStarted") return { playerIds: event.playerIds, turn, cells };
    return { playerIds, turn: turn + 1, cells: cells.with(event.cell, turn + 1) };
  },
};

export function view({ playerIds, turn, cells }: Duel, playerId: string): GetDuelResponse | undefined {
  const seat = playerIds.indexOf(playerId);
  return seat < 0 ? undefined : { turn, seat, cells };
}
