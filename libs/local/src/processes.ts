import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const HAS_PROC = process.platform === "linux";

/** The fields of /proc/<pid>/stat that follow the name, which may itself hold spaces and brackets. */
function statOf(pid: number | string): string[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  } catch {
    return [];
  }
}

/** When a process began, which tells it from a later one with the same id. Undefined once it has ended. */
export function birthOf(pid: number): string | undefined {
  if (!HAS_PROC) {
    const env = { PATH: "/bin:/usr/bin", TZ: "UTC" };
    const { stdout } = spawnSync("ps", ["-o", "state=,lstart=", "-p", String(pid)], { encoding: "utf8", env });
    return /^\s*[^Z\s]\S*\s+(.+)/.exec(stdout)?.[1];
  }
  const stat = statOf(pid);
  if (stat.length === 0 || stat[0] === "Z") return undefined;
  return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()}/${stat[19]}`;
}

export function childrenOf(pid: number): number[] {
  const ids = HAS_PROC
    ? readdirSync("/proc").filter((name) => /^\d+$/.test(name) && statOf(name)[1] === String(pid))
    : spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).stdout.split("\n");
  return ids.filter(Boolean).map(Number);
}

/** Signals a process that may have just ended. */
export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}
