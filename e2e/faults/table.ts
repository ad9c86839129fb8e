import { once } from "node:events";
import { BallotServiceDefinition as Ballot } from "@orrery/protocol/ballot/v1/ballot";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { startPlatform } from "@orrery/testkit/platform";
import { follow, newPlayer } from "@orrery/testkit/players";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";

export { Ballot, Wallet };
/** For tests whose players move as fast as the machine allows. */
export const UNTHROTTLED = { ORRERY_PLAYER_CALLS_PER_SECOND: "100000" };
export const knock = { $case: "knock", value: true };
export const vote = (value) => ({ $case: "vote", value });
export const prize = (coins, cause) => ({ $case: "prize", value: { coins, cause } });

/** Two replicas of the gateway, identity, the wallet and the ballot game. */
export function startBallotPlatform(options = {}) {
  const entry = new URL("../fixtures/ballot/main.ts", import.meta.url);
  return startPlatform({
    replicas: 2,
    services: ["identity", "wallet"],
    extraServices: [{ name: "ballot", entry }],
    ...options,
  });
}

/** Opens a ballot for new players, who take turns between the gateways. */
export async function openTable(platform, seats, durationMs = 0) {
  const urls = platform.gatewayUrls;
  const players = await Promise.all(Array.from({ length: seats }, (_, seat) => newPlayer(urls[seat % urls.length])));
  const voters = players.map(({ playerId }) => playerId);
  const { ballotId } = await players[0].client.call(Ballot, "open", { voters, durationMs });
  return {
    ballotId,
    players,
    play: (seat, move, options?) => players[seat].client.call(Ballot, "play", { ballotId, move }, options),
    read: (seat) => players[seat].client.call(Ballot, "getBallot", { ballotId }),
    async watch(seat, request = {}) {
      const followed = follow(players[seat].client, Ballot, "getBallot", { ballotId, ...request });
      await expect.poll(followed.latest).toBeDefined();
      return followed;
    },
    history: () =>
      query(
        platform,
        "select type, at_ms::float8 from ballot.events where stream = $1 order by version",
        `ballot.box.${ballotId}`,
      ),
  };
}

/** A connection to each replica that goes round the gateway, and so round its routing. */
export function replicasOf(platform, service) {
  const clients = platform.addresses(service).map((address) => new ReplicaClient(address, platform.clusterToken));
  onTestFinished(() => {
    for (const client of clients) client.close();
  });
  return clients;
}

export const as = ({ playerId }, commandId = "") => ({
  commandId,
  caller: { playerId, sessionId: "", hasPassword: false, roles: [] },
});

export async function query(platform, text, ...values) {
  const client = new pg.Client(platform.servers.databaseUrl);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function expectVerified(platform) {
  const { code, stdout, stderr } = await platform.orrery("verify");
  expect(code, stdout + stderr).toBe(0);
}

/** A socket with no SDK, to see and send exact frames. */
export async function rawSocket(url, token?, options?) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket`, options);
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on("message", (data) => frames.push(ServerFrame.decode(data)));
  const closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, "open");
  const send = ($case, value) =>
    socket.send(ClientFrame.encode(ClientFrame.create({ message: { $case, value } })).finish());
  if (token !== undefined) {
    send("hello", { token });
    await once(socket, "message");
  }
  return { socket, frames, closed, send };
}

export const balanceOf =
  ({ client }) =>
  async () =>
    (await client.call(Wallet, "getBalance", {})).balance;
export const causesOf = async (client) =>
  (await client.call(Wallet, "listEntries", {})).entries.map(({ cause }) => cause);
