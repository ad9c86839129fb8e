import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { GAMES } from "./games.ts";

/** A call for each service. Each is routed by the player, so between them many players ask every replica. */
export const PROBES = {
  identity: [Identity, "getProfile"],
  lobby: [Lobby, "listRooms"],
  wallet: [Wallet, "getBalance"],
  ...Object.fromEntries(Object.entries(GAMES).map(([game, { probe }]) => [game, probe])),
};
