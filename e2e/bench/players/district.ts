// One thread of a town.
import { parentPort, workerData } from "node:worker_threads";
import { MANY_ADDRESSES, useLightSockets } from "../light-sockets.ts";
import { Population } from "./population.ts";

useLightSockets(MANY_ADDRESSES);
const people = new Population(workerData.url, workerData.game);
const { moves, others } = people.timing;

parentPort.on("message", async ({ growTo, spreadMs }) => {
  if (growTo) await people.growTo(growTo, spreadMs);
  parentPort.postMessage({ players: people.all.length, moves: moves.take(), others: others.take() });
});
await people.failure;
