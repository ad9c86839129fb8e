import { DirectoryServiceDefinition } from "@orrery/protocol/identity/v1/directory";
import { PlayerBanned } from "@orrery/protocol/identity/v1/events";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import { runService } from "@orrery/runtime";
import { endSessionsIfBanned, refuseIfBanned, setBan } from "./handlers/bans.ts";
import { searchPlayers } from "./handlers/directory.ts";
import { Erasure } from "./handlers/erasure.ts";
import { exportAccount } from "./handlers/export.ts";
import { expireGuests } from "./handlers/guest-expiry.ts";
import {
  addPassword,
  authenticate,
  changePassword,
  forgetOldAttempts,
  holdPassword,
  resetPassword,
} from "./handlers/passwords.ts";
import { findPlayerId, getNames, Profiles } from "./handlers/profiles.ts";
import { listRoles, setRole } from "./handlers/roles.ts";
import { checkSessions, listSessions, revokeSession } from "./handlers/sessions.ts";
import { forgetOldRetries, newId, startSession } from "./handlers/sign-in.ts";
import { type Identity, migrations } from "./handlers/tables.ts";
import { checkedName } from "./rules/fields.ts";
import { identityEvents, player } from "./rules/player.ts";

await runService({
  name: "identity",
  events: identityEvents,
  publicEvents: ["PlayerBanned", "PlayerUnbanned", "PlayerErased"],
  migrations,
  setUp(service: Identity) {
    const { db } = service;
    const players = service.streams({ kind: "player", rules: player });
    const profiles = new Profiles(service, players);
    const erasure = new Erasure(service, players);
    expireGuests(service, erasure);
    service.personalData.add("account", { export: (playerId) => exportAccount(db, players, playerId) });

    // A ban ends the sessions itself, unless its replica dies first.
    service.react(PlayerBanned, ({ playerId }) => endSessionsIfBanned(db, players, playerId));
    service.react(ItemBought, async ({ playerId, itemId, kind }, call) => {
      if (kind === "avatar") await profiles.grantAvatar(call, playerId, itemId);
    });
    service.every(60_000, "Forgetting old sign-ins", async () => {
      await forgetOldRetries(service);
      await forgetOldAttempts(service);
    });

    service.serve(DirectoryServiceDefinition, {
      searchPlayers: ({ text }) => searchPlayers(db, players, text),
      beginExport: async (request) => ({ playerId: await findPlayerId(db, request.player) }),
    });
    service.serve(IdentityServiceDefinition, {
      createGuest({ displayName, device }, call) {
        const guest = { id: newId(), display_name: checkedName(displayName) };
        return startSession(service, call, device, async (transaction) => {
          await transaction.insertInto("players").values(guest).execute();
          return guest.id;
        });
      },
      async signIn({ username, password, device }, call) {
        const proof = await authenticate(service, username, password);
        const signedIn = await startSession(service, call, device, async (transaction) => {
          await holdPassword(transaction, proof);
          return proof.playerId;
        });
        await refuseIfBanned(db, players, proof.playerId);
        return signedIn;
      },
      addPassword: (request, call) => addPassword(service, request, call),
      changePassword: (request, call) => changePassword(service, request, call),
      resetPassword: (request, call) => resetPassword(service, request, call),
      eraseAccount: (request, call) => erasure.byOwner(request, call),
      erasePlayer: (request, call) => erasure.byOperator(request.player, call),
      signOut: (_, call) => revokeSession(service, call.sessionId, call),
      revokeSession: ({ sessionId }, call) => revokeSession(service, sessionId, call),
      listSessions: (_, { playerId, sessionId }) => listSessions(db, playerId, sessionId),
      checkSessions: ({ tokenHashes }) => checkSessions(db, tokenHashes),
      getProfile: (_, { playerId }) => profiles.view(playerId),
      updateProfile: (request, call) => profiles.update(request, call),
      getNames: ({ playerIds }) => getNames(db, playerIds),
      findPlayer: async (request) =>
        profiles.view(await findPlayerId(db, request.player)).map(({ playerId, displayName, username, roles }) => ({
          account: { playerId, displayName, username, roles },
        })),
      setRole: (request, call) => setRole(service, request, call),
      listRoles: () => listRoles(db),
      banPlayer: (request, call) => setBan(db, players, call, "BanPlayer", request.player),
      unbanPlayer: (request, call) => setBan(db, players, call, "UnbanPlayer", request.player),
    });
  },
});
