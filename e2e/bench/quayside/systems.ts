import { join } from "node:path";
import { SHARED_SERVICES } from "../games/round.ts";
import type { Race } from "../race/play.ts";
import { peer, type System } from "../race/system.ts";
import { pidsOf } from "../usage.ts";

const ROOMS = 50;

/** Every way to serve the example that is in this folder. */
export function quaysideIn(project: string) {
  const env = { QUAYSIDE_FOLDER: project };
  const race: Race = { entry: new URL("load.ts", import.meta.url), env, rooms: ROOMS };

  const orrery =
    (replicas: number): System =>
    async (bench, servers) => {
      const platform = await bench.platform({
        servers,
        services: SHARED_SERVICES,
        extraServices: [{ name: "quayside", entry: join(project, "services/quayside/src/main.ts") }],
        replicas: { quayside: replicas },
        env: { ORRERY_PROJECT: project },
      });
      return {
        url: platform.gatewayUrls[0],
        client: new URL("orrery-client.ts", import.meta.url),
        pids: pidsOf(platform, ["gateway", "quayside", ...SHARED_SERVICES]),
        storedMoves: "select count(*) as moves from quayside.events where type in ('PileRaided', 'AnswerSealed')",
        [Symbol.asyncDispose]: platform[Symbol.asyncDispose],
      };
    };

  const peers = {
    colyseusPostgres: peer("quayside/colyseus", "select count(*) as moves from moves where is_move", env),
    colyseusMemory: peer("quayside/colyseus", undefined, env),
    // It shows a move before storing it, so each match's last one may be missing.
    boardgameioPostgres: peer(
      "quayside/boardgameio",
      `select sum((state ->> '_stateID')::integer + 1) as moves from "Games"`,
      env,
    ),
  };
  return { race, orrery, peers };
}
