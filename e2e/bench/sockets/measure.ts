import { setTimeout as sleep } from "node:timers/promises";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { MANY_ADDRESSES, useLightSockets } from "../light-sockets.ts";
import { count } from "../report.ts";
import { cpuClock, microsecondsEach, residentBytes } from "../usage.ts";
import { addGuests, IdlePlayer } from "./players.ts";

const SOCKETS = 10_000;
const TARGET_KILOBYTES = 30;
const TARGET_SECONDS = 30;
const ARRIVING_TOGETHER = 500;
/** In `--seconds`. By default that spans a heartbeat, and two pings and checks of each session. */
const IDLE_PERIODS = 2;
const PATIENCE_MS = 120_000;
const SPARE_FILES = 500;
const PROCESSES = ["gateway", "identity", "wallet"];

/** Node has already raised its limit as far as the system lets it. */
export function requireOpenFiles(sockets: number): void {
  const needed = sockets + SPARE_FILES;
  const { soft } = process.report.getReport().userLimits.open_files;
  if (soft < needed) throw new Error(`It needs ${needed} open files, and may have ${soft}. Raise \`ulimit -Hn\`.`);
}

export async function measure(bench: Bench): Promise<Result> {
  const sockets = bench.scaled(SOCKETS);
  requireOpenFiles(sockets);
  const platform = await bench.platform({ services: ["identity", "wallet"] });
  bench.keep(useLightSockets(MANY_ADDRESSES));
  const tokens = await addGuests(platform.servers.databaseUrl, sockets);
  const rest = (ms: number) => sleep(ms, undefined, { signal: bench.signal });
  const players: IdlePlayer[] = [];
  const drops = () => players.reduce((sum, player) => sum + player.drops, 0);
  async function untilAll(isBack: (player: IdlePlayer, at: number) => boolean): Promise<void> {
    for (const giveUpAtMs = performance.now() + PATIENCE_MS; !players.every(isBack); await rest(50)) {
      if (performance.now() > giveUpAtMs) throw new Error(`Only ${players.filter(isBack).length} players were served.`);
    }
  }

  const emptyBytes = residentBytes(platform.pid("gateway"));
  bench.say(`opening ${count(sockets)}`);
  while (tokens.length > 0) {
    const arriving = tokens.splice(0, ARRIVING_TOGETHER);
    players.push(...arriving.map((token) => bench.keep(new IdlePlayer(platform.gatewayUrls[0], token))));
    await untilAll(({ isServed }) => isServed);
  }

  // Memory is read after a comeback, since a gateway that all its clients reach at once takes the most.
  const figures = await bench.medianOfRuns(async () => {
    const dropsBefore = players.map((player) => player.drops);
    const killedAtMs = performance.now();
    await platform.kill("gateway");
    await untilAll((player, at) => player.isServed && player.drops > dropsBefore[at]);
    const backSeconds = rounded((performance.now() - killedAtMs) / 1000, 1);

    const [dropsWhenBack, idleSeconds] = [drops(), bench.seconds * IDLE_PERIODS];
    const cpuMs = await cpuClock(platform, PROCESSES);
    await rest(idleSeconds * 1000);
    return {
      kilobytesEach: rounded((residentBytes(platform.pid("gateway")) - emptyBytes) / sockets / 1000, 1),
      backSeconds,
      droppedWhileIdle: drops() - dropsWhenBack,
      cpuMicrosecondsEachSecond: microsecondsEach(cpuMs(), sockets * idleSeconds),
    };
  });

  const { kilobytesEach, backSeconds, droppedWhileIdle } = figures;
  return {
    figures: { idleSockets: { sockets, emptyGatewayMegabytes: Math.round(emptyBytes / 1e6), ...figures } },
    rows: [
      {
        measure: `Gateway's memory for each of ${count(sockets)} idle sockets`,
        figure: `${kilobytesEach} kB`,
        target: `under ${TARGET_KILOBYTES} kB`,
        isMet: kilobytesEach < TARGET_KILOBYTES && droppedWhileIdle === 0,
      },
      {
        measure: "All back, with their views, after the gateway is killed",
        figure: `${backSeconds} s`,
        target: `within ${TARGET_SECONDS} s`,
        isMet: backSeconds <= TARGET_SECONDS,
      },
    ],
  };
}
