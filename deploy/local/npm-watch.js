import { readFileSync } from "node:fs";

const POLL_MS = 1000;
/** A script that does nothing but wait for Orrery. Any other may have left it running on purpose. */
const WAITS_FOR_ORRERY = /^["']?orrery\b[^&]*$|\bdeploy\/local\/run\.js /;

/** npx starts a program through a shell, which on Linux may stay in between. Gives that shell's parent. */
function behindShell(pid) {
  try {
    return /^\d+ \((?:da)?sh\) \S+ (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

const lineage = () => `${process.ppid} ${behindShell(process.ppid)}`;

/** Settles when the npm that started this process has ended. It cannot pass a SIGKILL on, so Orrery would run unseen. */
export function watchNpm() {
  return new Promise((resolve) => {
    if (!WAITS_FOR_ORRERY.test(process.env.npm_lifecycle_script ?? "")) return;
    const atStart = lineage();
    setInterval(() => lineage() !== atStart && resolve(), POLL_MS).unref();
  });
}
