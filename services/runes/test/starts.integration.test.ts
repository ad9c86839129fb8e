import { query } from "@orrery/e2e/faults/table.ts";
import { gather, untilRegistered } from "@orrery/e2e/lobby/party.ts";
import { startStage } from "@orrery/e2e/upgrades/stage.ts";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";

const servers = await startServers();
const stage = await startStage(servers, ["identity", "lobby", "runes"], Date.now());
afterAll(async () => {
  await stage[Symbol.asyncDispose]();
  await servers.stop();
});
const { platform } = stage;
await untilRegistered(platform);

const matchesIn = (matchId) => query(platform, "select from runes.events where stream = $1", `runes.match.${matchId}`);

/** Lets the room's time for an answer run out while the game is stopped. */
async function whileStopped({ read }, work) {
  await platform.stopService("runes");
  const result = await work();
  stage.setClock(stage.nowMs + 46_000);
  await expect.poll(read).toMatchObject({ phase: Phase.STARTING, match: { isOverdue: true }, problem: undefined });
  await platform.startService("runes");
  return result;
}

test("a game that began a match and died before saying so is believed, however late it comes back", async () => {
  const room = await gather(platform, 2, { game: "runes" });
  const { host, act, read } = room;
  // An outage that strikes between the match's first event and the answer.
  await query(
    platform,
    `create function runes.fail() returns trigger language plpgsql
    as $$ begin raise exception 'down' using errcode = 'admin_shutdown'; end $$`,
  );
  await query(
    platform,
    `create trigger outage before insert on runes.events
    for each row when (new.type = 'RoomMatchStarted') execute function runes.fail()`,
  );
  const { matchId } = await act(host, "startMatch", { force: true });
  await expect.poll(() => matchesIn(matchId)).not.toEqual([]);
  await whileStopped(room, () => query(platform, "drop trigger outage on runes.events"));
  await expect.poll(read).toMatchObject({ phase: Phase.PLAYING, match: { matchId }, problem: undefined });
});

test("a game that hears of a start too late refuses it, begins nothing, and takes the next", async () => {
  const room = await gather(platform, 2, { game: "runes" });
  const { matchId } = await whileStopped(room, () => room.act(room.host, "startMatch", { force: true }));
  await expect.poll(room.read).toMatchObject({ phase: Phase.WAITING, problem: { code: "game_not_answering" } });
  await room.start();
  expect(await matchesIn(matchId)).toEqual([]);
});
