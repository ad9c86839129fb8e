import { Client } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";

/** A client with a socket of its own. `sees` hears each `G` that it is sent. */
export function takeSeat(server: string, game: object, matchID: string, seat: number, sees: (shown) => void) {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, matchID, playerID: String(seat), multiplayer, debug: false });
  // A move made inside the subscription would be dispatched inside the update that it answers.
  client.subscribe((state) => state && queueMicrotask(() => sees(state.G)));
  client.start();
  return client;
}
