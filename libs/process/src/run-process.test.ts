import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";

const program = `
  import { runProcess } from ${JSON.stringify(new URL("./run-process.ts", import.meta.url).href)};
  await runProcess("test", async (log) => async () => {
    for (const line of ["one", "two"]) log.warn(line);
  });
`;

test("a process whose supervisor has died stops, though nobody reads its last logs", async () => {
  const child = spawn(process.execPath, ["--input-type=module", "--eval", program], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "message");
  await once(child.stdout.destroy(), "close");
  child.disconnect();
  expect(await once(child, "exit")).toEqual([0, null]);
});
