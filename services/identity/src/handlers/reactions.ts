import { PlayerBanned } from "@orrery/protocol/identity/v1/events";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import { endSessionsIfBanned } from "./bans.ts";
import type { Players, Profiles } from "./profiles.ts";
import type { Identity } from "./tables.ts";

export function addReactions(service: Identity, players: Players, profiles: Profiles): void {
  const { db } = service;
  // A ban ends the sessions itself, unless its replica dies first.
  service.react(PlayerBanned, ({ playerId }) => endSessionsIfBanned(db, players, playerId));
  service.react(ItemBought, async ({ playerId, itemId, kind }, call) => {
    if (kind === "avatar") await profiles.grantAvatar(call, playerId, itemId);
  });
}
