import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import type { OpenRoom } from "../duel/board.ts";
import { game } from "./boardgameio-game.ts";

export const openRoom: OpenRoom = async (server, sees) => {
  const { matchID } = await new LobbyClient({ server }).createMatch(game.name, { numPlayers: 2 });
  const seats = [0, 1].map((seat) => {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, matchID, playerID: String(seat), multiplayer, debug: false });
    // A move made inside the subscription would be dispatched inside the update that it answers.
    client.subscribe((state) => state && queueMicrotask(() => sees(seat, state.G.turn, state.G.cells)));
    client.start();
    return client;
  });
  return { move: (seat, move) => seats[seat].moves.mark(move) };
};
