import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { limitedPeers } from "./address.ts";
import { Connections } from "./connections.ts";

test("an address loses its oldest connections, but no WebSocket, and a trusted proxy loses none", () => {
  const [connections, cut] = [new Connections(limitedPeers(["10.0.0.0/8"])), []];
  function open(remoteAddress, remotePort) {
    const destroy = () => cut.push(`${remoteAddress} ${remotePort}`);
    const connection = Object.assign(new EventEmitter(), { remoteAddress, remotePort, destroy });
    connections.add(connection);
    return connection;
  }
  open("192.0.2.8", 0);
  connections.release({ ...open("192.0.2.7", 0) });
  open("192.0.2.7", 1).emit("close");
  for (let port = 2; port < 4004; port++) for (const address of ["192.0.2.7", "10.0.0.1"]) open(address, port);
  expect(cut).toEqual(["192.0.2.7 2", "192.0.2.7 3"]);
});
