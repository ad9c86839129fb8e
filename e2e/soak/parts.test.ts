import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Random } from "@orrery/rules";
import { expect, onTestFinished, test } from "vitest";
import { FAULTS, leftOutOn } from "./faults.ts";
import { summariseMemory } from "./memory.ts";
import { Line } from "./proxy.ts";
import { drawRounds } from "./rounds.ts";

const rounds = (seed, sparesFirst, leftOut?) => {
  const next = drawRounds(new Random(seed), leftOut);
  return Array.from({ length: 100 }, () => next(sparesFirst));
};

test("a seed gives the same faults, of every kind, and never two at once on one thing", () => {
  expect(rounds("one", false)).toEqual(rounds("one", false));
  expect(rounds("one", false)).not.toEqual(rounds("two", false));
  expect(new Set(rounds("one", false).flatMap((round) => round.map(({ kind }) => kind)))).toEqual(
    new Set(Object.keys(FAULTS)),
  );
  for (const round of rounds("one", false)) {
    expect(new Set(round.map(({ kind, service }) => service ?? FAULTS[kind].strikes)).size).toBe(round.length);
    if (round.some(({ kind }) => kind === "promote standby")) expect(round).toHaveLength(1);
  }
});

test("where no disk can be mounted, that fault alone is left out", () => {
  const kinds = rounds("one", false, leftOutOn({ disk: undefined })).flatMap((round) => round.map(({ kind }) => kind));
  expect([...new Set(Object.keys(FAULTS)).difference(new Set(kinds))]).toEqual(["fill disk"]);
});

test("first replicas are killed only once they are no longer spared", () => {
  const killed = (sparesFirst) =>
    new Set(rounds("one", sparesFirst).flatMap((all) => all.filter(isKill).map(({ replica }) => replica)));
  const isKill = ({ kind, service }) => service && kind.startsWith("kill");
  expect([killed(true), killed(false)]).toEqual([new Set([1]), new Set([0, 1, undefined])]);
});

test("memory that warms up is flat, a leak is not, and a restart hides neither", () => {
  const life = (name, pid, minutes, megabytesAt) =>
    Array.from({ length: minutes }, (_, at) => ({ name, pid, atMs: at * 60_000, megabytes: megabytesAt(at) }));
  const summary = summariseMemory([
    ...life("leaky", 1, 24, (minute) => 100 + 2 * minute),
    ...life("leaky", 2, 6, () => 100),
    ...life("warm", 3, 30, (minute) => Math.min(150, 100 + 10 * minute)),
    ...life("young", 4, 5, () => 100),
  ]);
  expect(summary.map(({ flat }) => flat)).toEqual([false, true, null]);
});

test("a line keeps delayed bytes in order, loses only answers when muted, and lets nobody in when cut", async () => {
  let heard = "";
  const echo = createServer((socket) => {
    socket.on("error", () => {}).on("data", (chunk) => socket.write(chunk, () => (heard += chunk)));
  });
  await once(echo.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void echo.close());
  using line = await Line.to(`tcp://127.0.0.1:${echo.address().port}`);
  const dial = () => {
    const socket = connect({ host: "127.0.0.1", port: Number(new URL(line.url).port), noDelay: true });
    const caller = { socket, echoed: "", closed: new Promise((resolve) => socket.on("close", resolve)) };
    socket.on("error", () => {}).on("data", (chunk) => (caller.echoed += chunk));
    return caller;
  };

  const caller = dial();
  line.delayMs = 50;
  const sentAtMs = performance.now();
  caller.socket.write("slow ");
  await expect.poll(() => heard, { interval: 5 }).toBe("slow ");
  expect(performance.now() - sentAtMs).toBeGreaterThanOrEqual(50);
  line.mend();
  caller.socket.write("quick");
  await expect.poll(() => caller.echoed).toBe("slow quick");

  line.mute();
  caller.socket.write(" unanswered");
  await expect.poll(() => heard).toBe("slow quick unanswered");
  line.mend();
  await caller.closed;
  expect(caller.echoed).toBe("slow quick");

  line.cut();
  await dial().closed;
});

test("no round of a long run is empty", () => {
  const next = drawRounds(new Random("1"));
  expect(Array.from({ length: 2000 }, () => next(false).length)).not.toContain(0);
});
