import { fromEachGame } from "../harness/games.ts";
import { leaderboards } from "./leaderboards.ts";
import type { Neighbour } from "./neighbour.ts";
import { signIns } from "./sign-ins.ts";
import { stalledRequests } from "./stalled-requests.ts";

const ofGames = await fromEachGame<Record<string, Neighbour>>("neighbours.ts", "neighbours");

export const NEIGHBOURS: Record<string, Neighbour> = Object.assign(
  { signIns, leaderboards, stalledRequests },
  ...Object.values(ofGames),
);
