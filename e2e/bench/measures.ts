/** In the order in which they run. Each is the folder of a `measure.ts`. */
export const MEASURES = {
  payments: "rewards paid a second, from a game's log through the bus to the ledger",
};
