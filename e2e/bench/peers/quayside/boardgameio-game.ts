import { createRequire } from "node:module";
import { Random } from "@orrery/rules";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { play, shownTo, start } from "./match.ts";

// The build that boardgame.io loads. The other cannot read its drafts.
const { original } = createRequire(import.meta.url)("immer");

const randomOf = (plugin): Random => new Random(() => String(plugin.Number()));

// The rules change nothing in place, so they are spared the cost of reading through Immer's draft.
const move = ({ G, playerID, random }, request) =>
  play(original(G), Number(playerID), request, randomOf(random))?.match ?? INVALID_MOVE;

export const game = {
  name: "quayside",
  setup: ({ random }) => start(randomOf(random)).match,
  // A move holds a secret card, and several seats answer at once.
  moves: { play: { move, client: false, redact: true, ignoreStaleStateID: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => shownTo(G, Number(playerID)),
  disableUndo: true,
};
