import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Has a shell run `script` when this process ends, however it ends: the shell waits on a pipe that the kernel closes
 * even after a SIGKILL. Returns the function that calls it off.
 */
export function lastWill(script: string, ...args: string[]): () => void {
  const executor = spawn("/bin/sh", ["-c", `read _ || { ${script}; }`, "orrery-last-will", ...args], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  executor.on("error", () => {}).unref();
  (executor.stdin as Socket).on("error", () => {}).unref();
  return () => void executor.stdin.end("\n");
}
