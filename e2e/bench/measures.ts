/** In the order in which they run. Each is the folder of a `measure.ts`. */
export const MEASURES = {
  games: "each game's server CPU for a move and disk for a match, as bots play whole matches",
  players: "how many can play a mix of the games at a human pace, and what each costs",
  quayside: "the bluffing example's moves a second, beside Colyseus and boardgame.io",
  duel: "the same for the smallest of games, and the delay at half that rate",
  scaling: "the work of 1, 2 and 4 replicas, each under the same CPU quota",
  commits: "the most commands and events that one service's log commits in a second",
  payments: "rewards paid a second, from a game's log through the bus to the ledger",
  sockets: "the memory of 10,000 idle sockets, and their comeback after the gateway is killed",
  queue: "a move's delay while 10,000 players wait in the queue",
  rebuild: "the wallet's ledger rebuilt from 100,000 and 1,000,000 events",
  neighbours: "a bystander's delay while one account or address does its worst",
  boards: "leaderboards, history and achievements with 100,000 players, beside 1,000",
  idle: "the CPU and memory of `npm start` with no players, and with --compact",
  growth: "a command on a log ten times larger, and on a wallet with 100,000 entries",
};
