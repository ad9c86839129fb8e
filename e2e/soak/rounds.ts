import type { Random } from "@orrery/rules";
import { NEIGHBOURS } from "../neighbours/neighbours.ts";
import { FAULTS, type Fault } from "./faults.ts";
import { REPLICAS, WITH_LOGS } from "./stage.ts";

/** These take long, or much processor time. */
const RARE = ["promote standby", "wipe nats", "noisy neighbour"];
/** Services are many, so they are struck more often. */
const COMMON = [
  ...Object.keys(FAULTS).filter((kind) => !RARE.includes(kind)),
  ...Array(2).fill("kill service"),
  ...Array(2).fill("freeze service"),
];
const DECK = [...COMMON, ...COMMON, ...RARE];
const FAULTS_AT_ONCE = [1, 3, 4, 5, 5, 5];
const FULL_LENGTH_SHARE = 0.1;
const NATS_NODES = [0, 1, 2];

function* dealt<Item>(deck: readonly Item[], random: Random): Generator<Item> {
  for (;;) yield* random.shuffled(deck);
}

const isDeath = ({ kind, service }: Fault) => service && kind.startsWith("kill");

function clash(one: Fault, other: Fault): boolean {
  const struck = [one, other].map(({ kind, service }) => FAULTS[kind].strikes.replace("service", service));
  return struck[0] === struck[1] || struck.includes("everything");
}

/**
 * Gives the function that draws the next round: faults that begin together. The same seed gives the same rounds.
 * While `sparesFirst`, no first replica is killed, so that it lives long enough to show a leak.
 */
export function drawRounds(random: Random, leftOut: readonly string[] = []): (sparesFirst: boolean) => Fault[] {
  const deck = DECK.filter((kind) => !leftOut.includes(kind));
  const services = dealt(WITH_LOGS, random.fork("services"));
  const neighbours = dealt(Object.keys(NEIGHBOURS), random.fork("neighbours"));
  /** Every kind comes first, so that a short run has them all. */
  const waiting = random.shuffled([...new Set(deck)]).map(draw);

  function draw(kind: Fault["kind"]): Fault {
    const { strikes, longestMs } = FAULTS[kind];
    // A round lasts as long as its longest fault, so most are short.
    const lengths = [0, 1, 2].map(() => random.between(Math.floor(longestMs / 10), longestMs));
    const fault = { kind, lastsMs: random.chance(FULL_LENGTH_SHARE) ? longestMs : Math.min(...lengths) };
    const replica = random.pick([...REPLICAS, undefined]);
    if (kind.startsWith("delay")) Object.assign(fault, { delayMs: random.between(20, 300) });
    if (kind === "lose nats node") return { ...fault, replica: random.pick(NATS_NODES) };
    if (strikes === "neighbours") return { ...fault, neighbour: neighbours.next().value };
    if (strikes === "everything") return { ...fault, service: services.next().value, replica: 1 };
    if (strikes === "service") return { ...fault, service: services.next().value, replica };
    if (strikes === "gateway") return { ...fault, service: strikes, replica };
    return strikes === "clients" ? { ...fault, replica } : fault;
  }

  return (sparesFirst) => {
    if (waiting.length < deck.length) waiting.push(...random.shuffled(deck).map(draw));
    const round: Fault[] = [];
    const size = random.pick(FAULTS_AT_ONCE);
    // How soon play resumes is measured after a death that comes alone.
    for (const fault of size === 1 && waiting.some(isDeath) ? waiting.filter(isDeath) : waiting)
      if (round.length < size && !round.some((other) => clash(fault, other))) round.push(fault);
    for (const fault of round) waiting.splice(waiting.indexOf(fault), 1);
    return round.map((fault) => (sparesFirst && isDeath(fault) ? { ...fault, replica: 1 } : fault));
  };
}
