import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { KeptProcess } from "./kept-process.ts";
import { birthOf } from "./processes.ts";

function keep(script) {
  const notices = [];
  const kept = new KeptProcess(
    {
      name: "sample",
      spawn: () => spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["ignore", "pipe", "pipe"] }),
      readyLine: /serving/,
      stopSignal: "SIGTERM",
      startAttempts: 3,
    },
    { output() {}, notice: (message) => notices.push(message) },
  );
  onTestFinished(() => kept.stop());
  return { kept, notices };
}

test("a process that is killed comes back, and one that is stopped does not", async () => {
  const { kept, notices } = keep("echo serving; exec sleep 600");
  await kept.start();
  const first = kept.pid;
  await kept.kill();
  await kept.ready();
  const second = kept.pid;
  expect(birthOf(first)).toBeUndefined();
  expect(birthOf(second)).toBeDefined();

  kept.signal("SIGSTOP");
  await kept.stop();
  expect(birthOf(second)).toBeUndefined();
  expect(notices).toEqual(["sample was killed by SIGKILL; starting it again in 0.1 s."]);
});

test("a process that keeps dying waits twice as long each time", async () => {
  const { kept, notices } = keep("echo serving; sleep 0.05; exit 3");
  await kept.start();
  await expect.poll(() => notices.length).toBeGreaterThanOrEqual(4);
  expect(notices.slice(0, 4).map((notice) => /in (\S+) s/.exec(notice)[1])).toEqual(["0.1", "0.2", "0.4", "0.8"]);
});

test("a process that says it is misconfigured is not started again", async () => {
  const { kept, notices } = keep("echo 'sample cannot start: PORT is not set' >&2; exit 78");
  await expect(kept.start()).rejects.toThrow(/^sample cannot start: PORT is not set$/);
  expect(notices).toEqual([]);
});

test("a process that never gets as far as serving is given up on, with its last words", async () => {
  const { kept } = keep("echo 'no such module' >&2; exit 1");
  await expect(kept.start()).rejects.toThrow("no such module");
});

test("a kept process ends when its keeper is killed, even if it was frozen", async () => {
  const script = `
    import { spawn } from "node:child_process";
    import { KeptProcess } from ${JSON.stringify(new URL("./kept-process.ts", import.meta.url))};
    const launch = () => spawn("/bin/sh", ["-c", "echo serving; exec sleep 600"], { detached: true });
    const kept = new KeptProcess({ spawn: launch, readyLine: /serving/, stopSignal: "SIGTERM" }, { output() {} });
    await kept.start();
    kept.signal("SIGSTOP");
    process.stdout.write(String(kept.pid));`;
  const keeper = spawn(process.execPath, ["--input-type=module", "-e", script]);
  const pid = Number(await once(keeper.stdout, "data"));
  expect(birthOf(pid)).toBeDefined();
  keeper.kill("SIGKILL");
  await expect.poll(() => birthOf(pid)).toBeUndefined();
});
