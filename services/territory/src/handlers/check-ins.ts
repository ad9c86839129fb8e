import { CheckInWay } from "@orrery/protocol/territory/v1/check_in";
import type { CheckInServiceDefinition } from "@orrery/protocol/territory/v1/check_in_service";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { checkInsOf } from "../rules/check-ins.ts";
import { outlookOf } from "../rules/exploration.ts";
import { journeyId } from "../rules/journey-id.ts";
import { WORLD_NOT_FOUND } from "../rules/publishing.ts";
import type { World } from "../rules/world.ts";
import type { Journeys } from "./journeys.ts";
import type { Library } from "./library.ts";

export function checkInHandlers(library: Library, journeys: Journeys): Handlers<typeof CheckInServiceDefinition> {
  /** Somebody else's world is refused exactly as one that does not exist. */
  async function organised(worldId: string, organiserId: string): Promise<World> {
    const entry = await library.published(worldId);
    if (entry?.organiserId !== organiserId) throw RefusalError.from(WORLD_NOT_FOUND);
    return library.editions.current(entry);
  }

  return {
    async checkInAtCell({ worldId, cellId, proof }, call) {
      const command = {
        type: "CheckInAtCell",
        world: await library.world(worldId, call.playerId),
        cellId,
        proof,
      } as const;
      return journeys.streams.execute(call, journeyId(worldId, call.playerId), command);
    },
    async listCheckIns({ worldId, playerId }, call) {
      const world = await organised(worldId, call.playerId);
      const journey = await journeys.read(worldId, playerId);
      const { seen } = outlookOf(journey, world);
      const checkIns = checkInsOf(world).map(([cellId, { kind, code }]) => ({
        cellId,
        kind,
        code,
        way: journey.checkIns[cellId] ?? CheckInWay.UNSPECIFIED,
        state: seen.get(cellId)?.state ?? CellState.UNSEEN,
      }));
      return { checkIns };
    },
    async letPlayerPast({ worldId, playerId, cellIds }, call) {
      const world = await organised(worldId, call.playerId);
      return journeys.streams.execute(call, journeyId(worldId, playerId), { type: "LetPast", world, cellIds });
    },
  };
}
