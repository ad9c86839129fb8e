import { Client } from "@colyseus/sdk";
import type { OpenRoom } from "../../duel/board.ts";
import { Board } from "./colyseus-board.ts";

export const openRoom: OpenRoom = async (url, sees) => {
  const client = new Client(url);
  const follow = (room, seat: number) => {
    room.onStateChange(({ turn, cells }) => sees(seat, turn, cells));
    return room;
  };
  const first = follow(await client.create("duel", {}, Board), 0);
  const seats = [first, follow(await client.joinById(first.roomId, {}, Board), 1)];
  return { move: (seat, move) => seats[seat].send("mark", move) };
};
