import { chmodSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runAtExit } from "@orrery/local";

export interface ScratchFolder {
  readonly path: string;
  remove(): Promise<void>;
}

/** Returns the function that calls it off. Programs may still write there as they stop, hence the second sweep. */
export function removeAtExit(path: string): () => void {
  return runAtExit('sleep 1; rm -rf "$1"; sleep 5; rm -rf "$1"', path);
}

/** A temporary folder that goes away even when the test's process is killed. */
export function scratchFolder(): ScratchFolder {
  const path = mkdtempSync(join(tmpdir(), "orrery-test-"));
  chmodSync(path, 0o711);
  const callOff = removeAtExit(path);
  return {
    path,
    async remove() {
      await rm(path, { recursive: true, force: true, maxRetries: 5 });
      callOff();
    },
  };
}
