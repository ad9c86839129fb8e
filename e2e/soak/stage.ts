import { findRunnables } from "@orrery/local";
import { startPlatform } from "@orrery/testkit/platform";
import { startServers } from "@orrery/testkit/servers";
import { Line } from "./proxy.ts";

export const REPLICAS = [0, 1];
export const SERVICES = findRunnables()
  .filter(({ role }) => role !== "web")
  .map(({ name }) => name)
  .toSorted();

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** Two replicas of everything on servers of their own, with a line that can fail in front of each gateway and server. */
export async function startStage() {
  await using cleanUp = new AsyncDisposableStack();
  const servers = cleanUp.adopt(await startServers(), (own) => own.stop());
  const postgres = cleanUp.use(await Line.to(servers.databaseUrl));
  const nats = cleanUp.use(await Line.to(servers.natsUrl));
  /** Deaths that no fault caused, each with the process's last words. */
  const crashes: string[] = [];
  const lastLines = new Map<string, string>();
  const onLine = (name: string, line: string): void => {
    lastLines.set(name, line);
    const died = name === "supervisor" && /^(\S+) (exited with code|was killed by (?!SIGKILL))/.exec(line);
    if (died) crashes.push(`${line} Its last words: ${lastLines.get(died[1])}`);
  };
  const env = { DATABASE_URL: postgres.url, NATS_URL: nats.url };
  const platform = cleanUp.adopt(await startPlatform({ replicas: REPLICAS.length, servers, env, onLine }), (own) =>
    own.stop(),
  );
  const gateways = await Promise.all(platform.gatewayUrls.map(async (url) => cleanUp.use(await Line.to(url))));
  const running = cleanUp.move();
  return {
    platform,
    crashes,
    urls: gateways.map(({ url }) => url),
    lines: { clients: gateways, postgres: [postgres], nats: [nats] },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
