import { passwordFrom } from "@orrery/process";
import type { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import { DirectoryServiceDefinition as Directory, type ListedPlayer } from "@orrery/protocol/identity/v1/directory";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Caller } from "@orrery/protocol/platform/v1/link";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { type Handlers, RefusalError, type Service } from "@orrery/runtime";
import { type Cluster, inNameOf } from "./cluster.ts";
import type { Reasons } from "./reasons.ts";

type Method =
  "searchPlayers" | "getPlayer" | "getLedger" | "correctBalance" | "setBan" | "resetPassword" | "erasePlayer";

const CORRECTION = "correction:";

const PLAYER_ID = /^[0-9a-f]{24}$/;

const playerNotFound = (): RefusalError => new RefusalError("player_not_found", "No player has this id.");

function refuseOwnAccount(playerId: string, operatorId: string): void {
  if (playerId === operatorId) throw new RefusalError("own_account", "This would lock you out of your own account.");
}

export function playerHandlers(
  service: Pick<Service, "keyedHash">,
  cluster: Cluster,
  reasons: Reasons,
): Pick<Handlers<ConsoleServiceDefinition>, Method> {
  const search = (text: string): Promise<{ players: ListedPlayer[] }> =>
    cluster.use("identity", (identity) => identity.call(Directory, "searchPlayers", { text }));

  /** By id alone: the wallet would open an account for any text. */
  async function find(playerId: string): Promise<ListedPlayer> {
    const player = (await search(playerId)).players.find((found) => found.playerId === playerId);
    if (!player) throw playerNotFound();
    return player;
  }

  return {
    searchPlayers: ({ text }) => search(text),
    getPlayer: async ({ playerId }) => ({ player: await find(playerId) }),

    async getLedger({ playerId, pageToken }) {
      if (!playerId) throw playerNotFound();
      const asPlayer = { caller: Caller.create({ playerId }) };
      const page = await cluster.use("wallet", (wallet) => wallet.call(Wallet, "listEntries", { pageToken }, asPlayer));
      const causes = page.entries.map(({ cause }) => cause).filter((cause) => cause.startsWith(CORRECTION));
      const found = await reasons.find(causes.map((cause) => cause.slice(CORRECTION.length)));
      return { ...page, reasons: Object.fromEntries(Array.from(found, ([id, text]) => [CORRECTION + id, text])) };
    },

    async correctBalance({ playerId, coins, reason }, call) {
      await find(playerId);
      const options = inNameOf(call);
      await reasons.keep(options.commandId, playerId, reason);
      const correction = { playerId, coins, correctionId: options.commandId };
      return cluster.use("wallet", (wallet) => wallet.call(Wallet, "correctBalance", correction, options));
    },

    async setBan({ playerId, banned, reason }, call) {
      refuseOwnAccount(playerId, call.playerId);
      await find(playerId);
      const options = inNameOf(call);
      if (reason.trim()) await reasons.keep(options.commandId, playerId, reason);
      const method = banned ? "banPlayer" : "unbanPlayer";
      return cluster.use("identity", (identity) => identity.call(Identity, method, { player: playerId }, options));
    },

    async resetPassword({ playerId }, call) {
      refuseOwnAccount(playerId, call.playerId);
      await find(playerId);
      const options = inNameOf(call);
      const password = passwordFrom(service.keyedHash("password", options.commandId));
      const request = { player: playerId, newPassword: password };
      await cluster.use("identity", (identity) => identity.call(Identity, "resetPassword", request, options));
      return { password };
    },

    erasePlayer({ playerId }, call) {
      refuseOwnAccount(playerId, call.playerId);
      // A retry would no longer find the player, and must still reach identity's receipt.
      if (!PLAYER_ID.test(playerId)) throw playerNotFound();
      const options = inNameOf(call);
      return cluster.use("identity", (identity) =>
        identity.call(Identity, "erasePlayer", { player: playerId }, options),
      );
    },
  };
}
