import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Has a shell run `script` when this process ends, however it ends: the shell waits on a pipe that the kernel closes
 * even after a SIGKILL. Returns the function that calls it off.
 */
export function runAtExit(script: string, ...args: string[]): () => void {
  const shell = spawn("/bin/sh", ["-c", `read _ || { ${script}; }`, "orrery-run-at-exit", ...args], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.on("error", () => {}).unref();
  (shell.stdin as Socket).on("error", () => {}).unref();
  return () => void shell.stdin.end("\n");
}
