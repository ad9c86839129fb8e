import { DuelServiceDefinition as Duel } from "@orrery/protocol/duel/v1/duel";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { OrreryClient } from "@orrery/sdk";
import type { OpenRoom } from "./board.ts";

async function signIn(url: string): Promise<{ client: OrreryClient; playerId: string }> {
  const client = new OrreryClient({ url });
  const { token, playerId } = await client.call(Identity, "createGuest", { displayName: "Duellist" });
  client.setToken(token);
  return { client, playerId };
}

export const openRoom: OpenRoom = async (url, sees) => {
  const players = await Promise.all([signIn(url), signIn(url)]);
  const { duelId } = await players[0].client.call(Duel, "start", { rivalId: players[1].playerId });
  for (const { client } of players) {
    client.watch(Duel, "getDuel", { duelId }, { onView: ({ seat, turn, cells }) => sees(seat, turn, cells) });
  }
  // A refusal goes unhandled, which ends the load and fails the benchmark.
  return { move: (seat, { turn, cell }) => void players[seat].client.call(Duel, "mark", { duelId, turn, cell }) };
};
