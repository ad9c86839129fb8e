import type { DirectoryServiceDefinition } from "@orrery/protocol/identity/v1/directory";
import type { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { Handlers } from "@orrery/runtime";
import { checkedName } from "../rules/fields.ts";
import { refuseIfBanned, setBan } from "./bans.ts";
import { searchPlayers } from "./directory.ts";
import type { Erasure } from "./erasure.ts";
import { namesFrom } from "./names.ts";
import { addPassword, authenticate, changePassword, holdPassword, resetPassword } from "./passwords.ts";
import { findPlayerId, type Players, type Profiles } from "./profiles.ts";
import { listRoles, setRole } from "./roles.ts";
import { checkSessions, listSessions, revokeSession } from "./sessions.ts";
import { newId, startSession } from "./sign-in.ts";
import type { Identity } from "./tables.ts";

export function directoryHandlers({ db }: Identity, players: Players): Handlers<DirectoryServiceDefinition> {
  return {
    searchPlayers: ({ text }) => searchPlayers(db, players, text),
    beginExport: async (request) => ({ playerId: await findPlayerId(db, request.player) }),
  };
}

export function identityHandlers(
  service: Identity,
  players: Players,
  profiles: Profiles,
  erasure: Erasure,
): Handlers<IdentityServiceDefinition> {
  const { db } = service;
  return {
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
    getNames: namesFrom(db),
    findPlayer: async (request) =>
      profiles.view(await findPlayerId(db, request.player)).map(({ playerId, displayName, username, roles }) => ({
        account: { playerId, displayName, username, roles },
      })),
    setRole: (request, call) => setRole(service, request, call),
    listRoles: () => listRoles(db),
    banPlayer: (request, call) => setBan(db, players, call, "BanPlayer", request.player),
    unbanPlayer: (request, call) => setBan(db, players, call, "UnbanPlayer", request.player),
  };
}
