import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { query } from "../faults/table.ts";
import { gather, line, TOY, untilRegistered } from "../lobby/party.ts";

export const WITH_CONSOLE = { services: ["identity", "wallet", "lobby", "console"], extraServices: [TOY] };

/** A room of two, in which the second player has reported a line of the host's. */
export async function roomWithReport(platform, text: string) {
  await untilRegistered(platform);
  const room = await gather(platform, 2);
  const { host, players, act } = room;
  await host.client.call(Identity, "updateProfile", { displayName: "Mallory" });
  await act(host, "sendChat", { action: line("room", text) });
  const [{ lineId }] = (await act(host, "getChat")).chat.channels[0].latest.lines;
  await act(players[1], "sendChat", { action: { action: { $case: "report", value: { lineId } } } });
  return { ...room, lineId };
}

/** Parks two rewards in the wallet: one of 25 coins whose trouble has passed, and one that can never be paid. */
export async function parkRewards(platform, playerId: string): Promise<void> {
  for (const [sequence, kind] of [RewardKind.EARN, RewardKind.UNSPECIFIED].entries()) {
    const reward = RewardEarned.fromPartial({ playerId, kind, coins: 25, cause: "win", reason: "chess.win" });
    const row = [sequence + 1, RewardEarned.$type, Buffer.from(RewardEarned.encode(reward).finish()), Date.now()];
    await query(
      platform,
      "insert into wallet.parked_events values ('gone', $1, $2, $3, $4, 'internal: a bug')",
      ...row,
    );
  }
}
