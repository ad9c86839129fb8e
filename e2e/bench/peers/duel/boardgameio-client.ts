import { LobbyClient } from "boardgame.io/dist/cjs/client.js";
import type { OpenRoom } from "../../duel/board.ts";
import { takeSeat } from "../boardgameio-seat.ts";
import { game } from "./boardgameio-game.ts";

export const openRoom: OpenRoom = async (server, sees) => {
  const { matchID } = await new LobbyClient({ server }).createMatch(game.name, { numPlayers: 2 });
  const seats = [0, 1].map((seat) =>
    takeSeat(server, game, matchID, seat, ({ turn, cells }) => sees(seat, turn, cells)),
  );
  return { move: (seat, move) => seats[seat].moves.mark(move) };
};
