import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import type { Crowd } from "../crowd/crowd.ts";
import { lagStandby } from "./failover.ts";
import type { Neighbourhood } from "./neighbours.ts";
import type { Stage } from "./stage.ts";

export interface Fault {
  readonly kind: keyof typeof FAULTS;
  /** A service, for a fault that strikes processes. A promotion kills one of its replicas in the time that is lost. */
  readonly service?: string;
  /** All of them when left out. For NATS, a node. */
  readonly replica?: number;
  readonly lastsMs: number;
  readonly delayMs?: number;
  readonly neighbour?: string;
}

export interface Scene {
  readonly stage: Stage;
  readonly crowd: Crowd;
  readonly neighbourhood: Neighbourhood;
  /** The confirmed commands that a promoted standby never received. */
  readonly unreceived: object[];
}

interface Kind {
  /** Two faults at once never strike the same thing, since the end of one would mend the other. */
  readonly strikes: "service" | "gateway" | "neighbours" | "everything" | keyof Stage["lines"];
  readonly longestMs: number;
  /** Gives what mends it. */
  begin(scene: Scene, fault: Fault): Promise<(() => unknown) | undefined>;
}

const PAYMENT_PATIENCE_MS = 180_000;

const kill = (strikes): Kind => ({
  strikes,
  longestMs: 0,
  begin: ({ stage }, { service, replica }) => stage.kill(service, replica),
});

/** Up to longer than it takes a gateway to give up on a replica, and a client on a gateway. */
const freeze = (strikes, longestMs): Kind => ({
  strikes,
  longestMs,
  async begin({ stage: { platform } }, { service, replica }) {
    platform.freeze(service, replica);
    return () => platform.wake(service, replica);
  },
});

const onLines = (strikes, longestMs, act): Kind => ({
  strikes,
  longestMs,
  async begin({ stage: { lines } }, fault) {
    const struck = lines[strikes].filter((_, index) => index === (fault.replica ?? index));
    for (const line of struck) act(line, fault);
    return () => {
      for (const line of struck) line.mend();
    };
  },
});
const cut = (strikes) => onLines(strikes, 3000, (line) => line.cut());
const mute = (strikes, longestMs) => onLines(strikes, longestMs, (line) => line.mute());
const delay = (strikes) => onLines(strikes, 6000, (line, { delayMs }) => Object.assign(line, { delayMs }));

/** A reward crosses the bus, so one that is earned and paid from now on shows that the bus works. */
async function untilRewardIsPaid({ postgres }: Stage): Promise<void> {
  const sinceMs = Date.now() + 500;
  const paid = `select from (select type, at_ms from wallet.events order by position desc limit 20) latest
    where type = 'CoinsEarned' and at_ms > ${sinceMs}`;
  while ((await query(postgres.url, paid).catch(() => [])).length === 0) {
    if (Date.now() > sinceMs + PAYMENT_PATIENCE_MS) throw new Error("No reward was paid while a NATS node was down.");
    await sleep(500);
  }
}

export const FAULTS = {
  "kill service": kill("service"),
  "kill gateway": kill("gateway"),
  "kill pooler": { strikes: "postgres", longestMs: 0, begin: ({ stage: { pooler } }) => pooler.process.kill() },
  "freeze service": freeze("service", 8000),
  "freeze gateway": freeze("gateway", 13_000),
  "crash postgres": {
    strikes: "postgres",
    longestMs: 3000,
    async begin({ stage: { platform } }) {
      await platform.servers.crashPostgres();
      return () => platform.servers.startPostgres();
    },
  },
  "promote standby": {
    strikes: "everything",
    longestMs: 6000,
    async begin({ stage, crowd, unreceived }, { service, replica }) {
      const promote = await lagStandby(stage, crowd);
      await stage.kill(service, replica);
      return async () => unreceived.push(...(await promote()));
    },
  },
  "fill disk": {
    strikes: "postgres",
    longestMs: 8000,
    async begin({ stage: { disk } }) {
      await disk.fill();
      return disk.makeRoom;
    },
  },
  "lose nats node": {
    strikes: "nats",
    longestMs: 0,
    async begin({ stage }, { replica }) {
      const { process } = stage.cluster.nodes[replica];
      await process.stop();
      return () => untilRewardIsPaid(stage).finally(() => process.start());
    },
  },
  "wipe nats": { strikes: "nats", longestMs: 0, begin: ({ stage }) => stage.cluster.wipe() },
  "noisy neighbour": {
    strikes: "neighbours",
    longestMs: 6000,
    begin: ({ neighbourhood }, { neighbour }) => neighbourhood.disturb(neighbour),
  },
  "cut clients": cut("clients"),
  "cut postgres": cut("postgres"),
  "cut nats": cut("nats"),
  "mute clients": mute("clients", 13_000),
  "mute postgres": mute("postgres", 4000),
  "mute nats": mute("nats", 8000),
  "delay clients": delay("clients"),
  "delay postgres": delay("postgres"),
  "delay nats": delay("nats"),
} satisfies Record<string, Kind>;

/** The kinds that this machine does not allow. */
export const leftOutOn = ({ disk }: Pick<Stage, "disk">): Fault["kind"][] => (disk ? [] : ["fill disk"]);

export function describeFault({ kind, service, replica, neighbour, lastsMs, delayMs }: Fault): string {
  const target = [neighbour, service !== "gateway" && service, replica !== undefined && `#${replica}`];
  return [kind, ...target, delayMs && `by ${delayMs} ms`, lastsMs && `for ${lastsMs} ms`].filter(Boolean).join(" ");
}
