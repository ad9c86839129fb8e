/** In the order in which they run. Each is the folder of a `measure.ts`. */
export const MEASURES = {
  duel: "moves a second beside Colyseus and boardgame.io, the delay at half that rate, and a second replica",
  payments: "rewards paid a second, from a game's log through the bus to the ledger",
};
