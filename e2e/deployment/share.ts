import { CHECKOUT } from "@orrery/local";
import { ConsoleServiceDefinition as Console } from "@orrery/protocol/console/v1/console";
import type { Bot } from "../crowd/bot.ts";
import { PROBES } from "../crowd/probes.ts";
import { contractOf } from "../harness/contract.ts";
import { kubectl } from "./cluster.ts";

/**
 * One match stays on one replica, so a share shows only in the calls of many players. Each method needs a player,
 * since a replica counts no other call.
 */
const CALLS = { ...PROBES, console: [Console, "getHealth"] };

/** Loads the client's first script as forty new visitors would, through the cluster's own load balancing. */
const LOAD_PAGES = `
const script = /src="(.+?)"/.exec(await (await fetch("http://orrery-gateway:8080")).text())[1];
await Promise.all(Array.from({ length: 40 }, async () => (await fetch("http://orrery-gateway:8080" + script)).text()));`;
/** Less than that script, and far more than probes and pings send meanwhile. */
const SCRIPT_BYTES = 15_000;

const inTools = (...args) => kubectl("exec", "deploy/orrery-tools", "--", ...args);

async function bytesSent({ metadata }): Promise<number> {
  return Number(await kubectl("exec", metadata.name, "--", "cat", "/sys/class/net/eth0/statistics/tx_bytes"));
}

/** Gives the service some work, and counts the pods that have done any. */
export async function countWorking(service: string, pods, players: Bot[]): Promise<number> {
  if (service === "gateway" || service === "web") {
    const before = await Promise.all(pods.map(bytesSent));
    await inTools("node", "--input-type=module", "--eval", LOAD_PAGES);
    return (await Promise.all(pods.map(bytesSent))).filter((bytes, at) => bytes > before[at] + SCRIPT_BYTES).length;
  }
  // The console turns these players away, a new game has no such match, and both count the calls all the same.
  const expected = service === "console" ? "forbidden" : "match_not_found";
  const unlessExpected = (error) => error.code === expected || Promise.reject(error);
  const callBy = async ({ playerId }) =>
    CALLS[service] ?? [await contractOf(CHECKOUT, service), "getMatch", { matchId: playerId }];
  await Promise.all(players.map(async (player) => player.ask(...(await callBy(player))).catch(unlessExpected)));
  const addresses = pods.map(({ status }, at) => `pod${at}=${status.podIP}:8080`).join(";");
  const { services } = JSON.parse(await inTools("env", `ORRERY_SERVICES=${addresses}`, "orrery", "status", "--json"));
  return services.filter(({ calls }) => calls > 0).length;
}
