import type { Random } from "@orrery/rules";
import { REPLICAS, SERVICES, type Stage } from "./stage.ts";

export interface Fault {
  readonly kind: keyof typeof FAULTS;
  /** A service, for a fault that strikes processes. */
  readonly service?: string;
  /** All of them when left out. */
  readonly replica?: number;
  readonly lastsMs: number;
  readonly delayMs?: number;
}

interface Kind {
  /** Two faults at once never strike the same thing, since the end of one would mend the other. */
  readonly strikes: "service" | "gateway" | keyof Stage["lines"];
  readonly longestMs: number;
  /** Gives what mends it. */
  begin(stage: Stage, fault: Fault): Promise<() => unknown>;
}

const kill = (strikes): Kind => ({
  strikes,
  longestMs: 0,
  async begin({ platform }, { service, replica }) {
    await platform.kill(service, replica);
    return () => {};
  },
});

/** Up to longer than it takes a gateway to give up on a replica, and a client on a gateway. */
const freeze = (strikes, longestMs): Kind => ({
  strikes,
  longestMs,
  async begin({ platform }, { service, replica }) {
    platform.freeze(service, replica);
    return () => platform.wake(service, replica);
  },
});

const onLines = (strikes, longestMs, act): Kind => ({
  strikes,
  longestMs,
  async begin({ lines }, fault) {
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

export const FAULTS = {
  "kill service": kill("service"),
  "kill gateway": kill("gateway"),
  "freeze service": freeze("service", 8000),
  "freeze gateway": freeze("gateway", 13_000),
  "crash postgres": {
    strikes: "postgres",
    longestMs: 3000,
    async begin({ platform: { servers } }) {
      await servers.crashPostgres();
      return () => servers.startPostgres();
    },
  },
  "wipe nats": {
    strikes: "nats",
    longestMs: 0,
    async begin({ platform: { servers } }) {
      await servers.wipeNats();
      return () => {};
    },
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

/** Every kind comes once in a deck. Services are many, so they are struck more often. */
const DECK = [...Object.keys(FAULTS), ...Array(5).fill("kill service"), "freeze service"];
const FAULTS_AT_ONCE = [1, 1, 1, 2, 2, 3];

function* dealt<Item>(deck: readonly Item[], random: Random): Generator<Item> {
  for (;;) yield* random.shuffled(deck);
}

/**
 * Gives the function that draws the next round: faults that begin together. The same seed gives the same rounds.
 * While `sparesFirst`, no first replica is killed, so that it lives long enough to show a leak.
 */
export function drawRounds(random: Random): (sparesFirst: boolean) => Fault[] {
  const kinds = dealt(DECK, random.fork("kinds"));
  const services = dealt(
    SERVICES.filter((name) => name !== "gateway"),
    random.fork("services"),
  );
  let kind = kinds.next().value;

  function draw(sparesFirst: boolean): Fault {
    const { strikes, longestMs } = FAULTS[kind];
    const service = strikes === "service" ? services.next().value : strikes === "gateway" ? strikes : undefined;
    const drawn = random.pick([...REPLICAS, undefined]);
    const replica = kind.startsWith("kill") && sparesFirst ? 1 : service || strikes === "clients" ? drawn : undefined;
    const lastsMs = random.between(Math.floor(longestMs / 10), longestMs);
    return { kind, service, replica, lastsMs, ...(kind.startsWith("delay") && { delayMs: random.between(20, 300) }) };
  }

  return (sparesFirst) => {
    const round: Fault[] = [];
    const size = random.pick(FAULTS_AT_ONCE);
    while (round.length < size && round.every((fault) => FAULTS[fault.kind].strikes !== FAULTS[kind].strikes)) {
      round.push(draw(sparesFirst));
      kind = kinds.next().value;
    }
    return round;
  };
}

export function describeFault({ kind, service, replica, lastsMs, delayMs }: Fault): string {
  const target = [service !== "gateway" && service, replica !== undefined && `#${replica}`];
  return [kind, ...target, delayMs && `by ${delayMs} ms`, lastsMs && `for ${lastsMs} ms`].filter(Boolean).join(" ");
}
