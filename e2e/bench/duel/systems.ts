import type { Race } from "../race/play.ts";
import { peer, type System } from "../race/system.ts";
import { pidsOf } from "../usage.ts";

export const DUEL = { name: "duel", entry: new URL("service/main.ts", import.meta.url) };
export const RACE: Race = { entry: new URL("load.ts", import.meta.url), rooms: 200 };

export const orrery: System = async (bench, servers) => {
  const platform = await bench.platform({
    servers,
    services: ["identity"],
    extraServices: [DUEL],
  });
  return {
    url: platform.gatewayUrls[0],
    client: new URL("orrery-client.ts", import.meta.url),
    pids: pidsOf(platform, ["gateway", "duel", "identity"]),
    storedMoves: "select count(*) as moves from duel.events where type = 'CellMarked'",
    [Symbol.asyncDispose]: platform[Symbol.asyncDispose],
  };
};

export const PEERS = {
  colyseusPostgres: peer("duel/colyseus", "select count(*) as moves from moves"),
  colyseusMemory: peer("duel/colyseus"),
  // It shows a move before storing it, so each room's last one may be missing.
  boardgameioPostgres: peer(
    "duel/boardgameio",
    `select sum((state -> 'G' ->> 'turn')::integer + 1) as moves from "Games"`,
  ),
};
