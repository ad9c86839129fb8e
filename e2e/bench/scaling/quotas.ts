import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runAtExit } from "@orrery/local";

/** As Kubernetes and Docker have it. */
const PERIOD_MICROSECONDS = 100_000;

export interface Hierarchy {
  readonly version: 1 | 2;
  /** The cgroup under which new ones get the CPU controller. */
  readonly parent: string;
}

/** `membership` is the text of /proc/self/cgroup. Throws if there is no such cgroup. */
export function findHierarchy(membership: string, root = "/sys/fs/cgroup"): Hierarchy {
  const [, first] = /^\d+:(?:[^:]*,)?cpu(?:,[^:]*)?:(.*)$/m.exec(membership) ?? [];
  // In a container, the mount may begin at the process's own cgroup.
  if (first) return { version: 1, parent: [join(root, "cpu", first), join(root, "cpu")].find(existsSync) };
  const [, second = "/"] = /^0::(.*)$/m.exec(membership) ?? [];
  // In version 2, a cgroup that holds processes hands no controller down, so one further up has to.
  for (let parent = join(root, second); parent.startsWith(root); parent = dirname(parent)) {
    const control = join(parent, "cgroup.subtree_control");
    if (existsSync(control) && /\bcpu\b(?!set)/.test(readFileSync(control, "utf8"))) return { version: 2, parent };
  }
  throw new Error("no cgroup hands down the CPU controller");
}

/** A new cgroup, with no limit at first. Its processes must have ended before it is disposed of. */
export class Quota {
  readonly folder: string;
  readonly #version: number;
  readonly #callOffRemoval: () => void;

  constructor({ version, parent }: Hierarchy) {
    this.#version = version;
    this.folder = join(parent, `orrery-bench-${crypto.randomUUID()}`);
    mkdirSync(this.folder);
    this.#callOffRemoval = runAtExit('for _ in 1 2 3 4 5 6; do sleep 5; rmdir "$1" && break; done', this.folder);
  }

  add(pid: number): void {
    this.#write("cgroup.procs", pid);
  }

  limitTo(cores: number): void {
    const microseconds = Math.round(cores * PERIOD_MICROSECONDS);
    if (this.#version === 2) this.#write("cpu.max", `${microseconds} ${PERIOD_MICROSECONDS}`);
    else {
      this.#write("cpu.cfs_period_us", PERIOD_MICROSECONDS);
      this.#write("cpu.cfs_quota_us", microseconds);
    }
  }

  [Symbol.dispose](): void {
    rmdirSync(this.folder);
    this.#callOffRemoval();
  }

  #write(file: string, value: string | number): void {
    writeFileSync(join(this.folder, file), String(value));
  }
}
