import { ArtifactNews } from "@orrery/protocol/battle/v1/artifacts";
import { RunEnded } from "@orrery/protocol/battle/v1/events";
import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import type { Service } from "@orrery/runtime";
import { BORDER_KIND } from "../rules/summoner.ts";
import type { Runs } from "./runs.ts";

const ArtifactAssembled = { ...ArtifactNews, $type: "orrery.territory.v1.ArtifactAssembled" };

export function addReactions(service: Service, runs: Runs): void {
  const { summoners } = runs;
  service.react(RunEnded, ({ playerId }) => runs.catchUp(playerId));
  service.react(ItemBought, async ({ playerId, itemId, kind }, call) => {
    if (kind === BORDER_KIND) await summoners.execute(call, playerId, { type: "GrantBorder", itemId });
  });
  service.react(ArtifactAssembled, ({ playerId, artifact }, call) =>
    summoners.execute(call, playerId, { type: "GrantStartingRelic", artifact }),
  );
  service.react(PlayerBanned, ({ playerId }, call) =>
    summoners.execute(call, playerId, { type: "ChangeStanding", banned: true }),
  );
  service.react(PlayerUnbanned, ({ playerId }, call) =>
    summoners.execute(call, playerId, { type: "ChangeStanding", banned: false }),
  );
}
