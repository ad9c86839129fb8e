import { Phase } from "@orrery/protocol/lobby/v1/room";
import { startPlatform } from "@orrery/testkit/platform";
import { afterAll, expect, test } from "vitest";
import { as, query, replicasOf } from "../faults/table.ts";
import { gather, Lobby, newPlayers, TOY, untilRegistered } from "./party.ts";

/** With one letter there are only this many, so rooms are bound to draw the same. */
const CODES = 18;

const platform = await startPlatform({
  replicas: { lobby: 2 },
  services: ["identity", "lobby"],
  extraServices: [TOY],
  env: { ORRERY_ROOM_CODE_LENGTH: "1", ORRERY_ROOM_IDLE_SECONDS: "10" },
});
afterAll(() => platform.stop());
await untilRegistered(platform);

test("rooms that draw one code get different ones; an abandoned room expires and frees its code", async () => {
  const attended = await gather(platform, 1);
  attended.watch(attended.host, "getPresence");

  const hosts = await newPlayers(platform, CODES - 1);
  const replicas = replicasOf(platform, "lobby");
  // A room in a match does not expire, so all of these hold their codes at once.
  const open = (host, at) =>
    replicas[at % 2].call(Lobby, "openRoom", { game: "toy", againstBots: at > 0 }, as(host, "open"));
  const rooms = await Promise.all(hosts.slice(1).map((host, at) => open(host, at + 1)));
  const abandoned = await open(hosts[0], 0);
  expect(new Set([attended, abandoned, ...rooms].map(({ code }) => code)).size).toBe(CODES);

  const closed = () => query(platform, "select stream from lobby.events where type = 'RoomClosed'");
  await expect
    .poll(closed, { timeout: 100_000, interval: 500 })
    .toEqual([{ stream: `lobby.room.${abandoned.roomId}` }]);
  const { client } = hosts[0];
  await expect(client.call(Lobby, "joinRoom", { code: abandoned.code })).rejects.toMatchObject({
    code: "room_not_found",
  });
  expect(await attended.read()).toMatchObject({ phase: Phase.WAITING });

  const next = await client.call(Lobby, "openRoom", { game: "toy", againstBots: true });
  expect(next.code).toBe(abandoned.code);
  await expect(client.call(Lobby, "openRoom", { game: "toy" })).rejects.toMatchObject({ code: "no_free_code" });
});
