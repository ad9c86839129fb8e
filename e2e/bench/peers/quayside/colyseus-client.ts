import { Client } from "@colyseus/sdk";
import { type OpenRoom, SEATS } from "../../quayside/table.ts";

export const openRoom: OpenRoom = async (url, sees) => {
  const client = new Client(url);
  const seats = [await client.create("quayside")];
  while (seats.length < SEATS) seats.push(await client.joinById(seats[0].roomId));
  for (const [seat, room] of seats.entries()) room.onMessage("view", (shown) => sees(seat, shown));
  return {
    start: async () => seats[0].send("start"),
    move: (seat, turn, move) => seats[seat].send("play", { turn, move }),
  };
};
