import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Arrivals } from "../arrivals.ts";

const LONGEST_HEADER_BYTES = 14;

/** `ws` keeps a message to itself until it is whole, so what it holds is what came in less what it has handed on. */
export function countPartialFrames(arrivals: Arrivals, address: string, connection: Duplex, socket: WebSocket): void {
  const arrival = { address, cutOff: () => socket.terminate() };
  let bytes = 0;
  const handedOn = (data: Buffer): void => {
    bytes -= data.length + LONGEST_HEADER_BYTES;
  };
  socket.on("message", handedOn).on("ping", handedOn).on("pong", handedOn);
  socket.on("close", () => arrivals.hold(arrival, 0));
  // After the listener of `ws`, which has by then handed on all that this chunk completes.
  connection.on("data", (chunk: Buffer) => {
    bytes = Math.max(0, bytes + chunk.length);
    arrivals.hold(arrival, bytes);
  });
}
