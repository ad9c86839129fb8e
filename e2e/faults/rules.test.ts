import { Phase } from "@orrery/protocol/lobby/v1/room";
import { FaultOutcome } from "@orrery/protocol/platform/v1/admin";
import { MatchSettings } from "@orrery/protocol/platform/v1/match";
import { StarterServiceDefinition as Clumsy } from "@orrery/protocol/starter/v1/service";
import { startPlatform } from "@orrery/testkit/platform";
import { newPlayer } from "@orrery/testkit/players";
import { afterAll, test } from "vitest";
import { gather, untilRegistered } from "../lobby/party.ts";
import { Ballot, expectVerified, query } from "./table.ts";

const platform = await startPlatform({
  services: ["identity", "lobby"],
  extraServices: [
    { name: "clumsy", entry: new URL("../fixtures/clumsy/main.ts", import.meta.url) },
    { name: "ballot", entry: new URL("../fixtures/ballot/main.ts", import.meta.url) },
  ],
});
afterAll(() => platform.stop());
await untilRegistered(platform);

/** Nobody moves, so the bot plays for everyone. */
async function idleMatch(seats: number) {
  const settings = MatchSettings.encode({ turnSeconds: 2 }).finish();
  const { host, act, read } = await gather(platform, seats, { game: "clumsy", settings });
  const { matchId } = await act(host, "startMatch", { force: true });
  const match = () => host.client.call(Clumsy, "getMatch", { matchId }).then((seen) => seen.match, String);
  return { matchId, match, room: read };
}

async function faultsOf(service: string, id: string) {
  const { services } = JSON.parse((await platform.orrery("status", "--json")).stdout);
  return services.find(({ name }) => name === service).faults.filter(({ stream }) => stream.endsWith(id));
}

test.concurrent("a bot that never finds a legal move ends the match, and an operator sees why", async ({ expect }) => {
  const { matchId, match, room } = await idleMatch(2);
  await expect.poll(match).toMatchObject({ over: true, aborted: true, winners: [] });
  await expect.poll(room).toMatchObject({ phase: Phase.WAITING });
  expect((await platform.orrery("status")).stdout).toMatch(
    new RegExp(`${matchId} was ended .* turn:1, seat 0, move { card: 99 }\\): .* refused with invalid_card`),
  );
  expect(platform.logs()).not.toContain("card: 99");
});

test.concurrent("a bot that sometimes errs chooses again, and the match goes on", async ({ expect }) => {
  const { matchId, match } = await idleMatch(3);
  await expect.poll(async () => (await match()).turn).toBeGreaterThan(1);
  expect(await match()).toMatchObject({ aborted: false });
  expect((await faultsOf("clumsy", matchId)).at(-1)).toMatchObject({
    outcome: FaultOutcome.PLAYED_ON,
    move: "{ card: 99 }",
  });
});

test.concurrent("a rule that throws at the deadline ends the match", async ({ expect }) => {
  const { matchId, match } = await idleMatch(4);
  await expect.poll(match).toMatchObject({ over: true, aborted: true });
  expect(await faultsOf("clumsy", matchId)).toMatchObject([
    { outcome: FaultOutcome.ABORTED, seat: 3, cause: expect.stringContaining("nobody can count to four") },
  ]);
});

test.concurrent("a deadline that keeps failing is not taken for an outage", async ({ expect }) => {
  const { client } = await newPlayer(platform.gatewayUrls[0]);
  const { ballotId } = await client.call(Ballot, "open", { voters: [], durationMs: 1 });
  const lateness =
    "select (faults.at_ms - due_at_ms)::float8 as ms from ballot.faults join ballot.timers using (stream)";
  await expect.poll(async () => (await query(platform, lateness))[0]?.ms).toBeGreaterThan(6000);
  expect(await query(platform, "select type from ballot.events")).toEqual([{ type: "BallotOpened" }]);
  expect(await faultsOf("ballot", ballotId)).toMatchObject([
    { outcome: FaultOutcome.STUCK, step: "vote", cause: "The deadline vote was neither removed nor moved" },
  ]);
});

test("the logs of those matches still replay", () => expectVerified(platform));
