import type { FriendCodes } from "./friend-codes.ts";
import type { Relations } from "./relations.ts";
import type { Lobby } from "./tables.ts";

export function addFriendsData(service: Lobby, relations: Relations, codes: FriendCodes): void {
  service.personalData.add("friends", {
    export: async (playerId) => ({
      code: await codes.heldBy(playerId),
      friendIds: await relations.idsOf(playerId, ["friend"]),
      askedIds: await relations.idsOf(playerId, ["asked"]),
      askerIds: await relations.idsOf(playerId, ["asker"]),
      blockedIds: await relations.idsOf(playerId, ["blocked"]),
      invitations: await relations.invitationsOf(playerId),
    }),
    async forget(playerId) {
      await codes.end(playerId);
      for (const otherId of await relations.idsTiedTo(playerId))
        await relations.change(service.ownCall(), [playerId, otherId], { type: "Forget" });
      await service.db.deleteFrom("online").where("player_id", "=", playerId).execute();
    },
  });
}
