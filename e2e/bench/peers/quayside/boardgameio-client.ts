import { LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { type OpenRoom, SEATS } from "../../quayside/table.ts";
import { takeSeat } from "../boardgameio-seat.ts";
import { game } from "./boardgameio-game.ts";

export const openRoom: OpenRoom = async (server, sees) => {
  const lobby = new LobbyClient({ server });
  const seats = [];
  return {
    async start() {
      const { matchID } = await lobby.createMatch(game.name, { numPlayers: SEATS });
      for (let seat = 0; seat < SEATS; seat++) {
        if (seats[seat]) seats[seat].updateMatchID(matchID);
        else seats[seat] = takeSeat(server, game, matchID, seat, (shown) => sees(seat, shown));
      }
    },
    move: (seat, turn, move) => seats[seat].moves.play({ turn, move }),
  };
};
