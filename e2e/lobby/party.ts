import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { Settings, ToyServiceDefinition as Toy } from "@orrery/protocol/toy/v1/toy";
import { OrreryClient } from "@orrery/sdk";
import { follow, newPlayer, post } from "@orrery/testkit/players";
import { expect, vi } from "vitest";

export { Lobby, Toy };
export const TOY = { name: "toy", entry: new URL("../fixtures/toy.ts", import.meta.url) };
export const toySettings = (fields) => Settings.encode(Settings.fromPartial(fields)).finish();
export const line = (channel, text, signature = "") => ({
  action: { $case: "post", value: { channel, text, signature } },
});

export async function untilRegistered({ gatewayUrls: [url] }) {
  const { json } = await post(url, "orrery.identity.v1.IdentityService/CreateGuest", { displayName: "Usher" });
  const client = new OrreryClient({ url, token: json.token });
  const check = async () => expect((await client.call(Lobby, "getGames", {})).games).toHaveLength(1);
  await vi.waitFor(check, { timeout: 60_000, interval: 200 }).finally(() => client.close());
}

/** They take turns between the gateways. */
export function newPlayers({ gatewayUrls: urls }, count) {
  return Promise.all(Array.from({ length: count }, (_, at) => newPlayer(urls[at % urls.length])));
}

/** A room of new players, the first of whom is its host. */
export async function gather(platform, count, options = {}) {
  const players = await newPlayers(platform, count);
  const [host, ...guests] = players;
  const { roomId, code } = await host.client.call(Lobby, "openRoom", { game: "toy", ...options });
  for (const guest of guests) await guest.client.call(Lobby, "joinRoom", { code });
  const act = (player, method, request = {}, callOptions?) =>
    player.client.call(Lobby, method, { roomId, ...request }, callOptions);
  const watch = (player, method) => follow(player.client, Lobby, method, { roomId });
  const readAs = async (player) => (await act(player, "getRoom")).room;
  const read = () => readAs(host);
  async function start() {
    const { matchId } = await act(host, "startMatch", { force: true });
    await expect.poll(read).toMatchObject({ phase: Phase.PLAYING, match: { matchId } });
    return matchId;
  }
  return { roomId, code, players, host, act, watch, read, readAs, start };
}

/** The code of each refusal, or "ok". */
export async function outcomes(calls) {
  return (await Promise.allSettled(calls)).map((result) => result.reason?.code ?? "ok");
}
