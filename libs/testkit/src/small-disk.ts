import { spawn } from "node:child_process";
import { rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchFolder } from "./servers-scratch.ts";

const TMPFS = 0x01021994;
const MEGABYTE = 1024 * 1024;
const LEAST_BYTES = 400 * MEGABYTE;
/** Room for a copy of what it holds, and for both to grow. */
const SIZE_PER_BYTE_USED = 3;
const KEEP_MOUNTED = `mount -t tmpfs -o size=${LEAST_BYTES},mode=711 orrery-test "$1" && echo &&
  while read bytes; do mount -o "remount,size=$bytes" "$1" && echo || exit; done`;

export interface SmallDisk extends AsyncDisposable {
  readonly path: string;
  /** Leaves not one block free. */
  fill(): Promise<void>;
  /** Undoes that, and grows with what it holds. */
  makeRoom(): Promise<void>;
}

/**
 * A tmpfs in a mount namespace of its own, which ends with this process and is reached through the process that keeps
 * it. Undefined where mounting is not allowed: it takes Linux, and root.
 */
export async function mountSmallDisk(): Promise<SmallDisk | undefined> {
  await using cleanUp = new AsyncDisposableStack();
  const scratch = cleanUp.adopt(scratchFolder(), (folder) => folder.remove());
  const command = ["--mount", "--propagation=private", "sh", "-c", KEEP_MOUNTED, "sh", scratch.path];
  const keeper = spawn("unshare", command, { detached: true, stdio: ["pipe", "pipe", "ignore"] });
  keeper.on("error", () => {}).stdin.on("error", () => {});
  cleanUp.defer(() => void keeper.stdin.end());
  const replies = createInterface({ input: keeper.stdout })[Symbol.asyncIterator]();
  if ((await replies.next()).done) return undefined;

  const path = `/proc/${keeper.pid}/root${scratch.path}`;
  const ballast = join(path, "ballast");
  async function resize(sizeFor: (usedBytes: number) => number): Promise<void> {
    const { type, blocks, bfree, bsize } = await statfs(path);
    if (type !== TMPFS) throw new Error(`${path} is not the small disk.`);
    keeper.stdin.write(`${sizeFor((blocks - bfree) * bsize)}\n`);
    if ((await replies.next()).done) throw new Error("The small disk could not be resized.");
  }
  const mounted = cleanUp.move();
  return {
    path,
    async fill() {
      await resize((usedBytes) => usedBytes + 32 * MEGABYTE);
      await writeFile(ballast, Buffer.alloc(64 * MEGABYTE)).catch((error) => {
        if (error.code !== "ENOSPC") throw error;
      });
    },
    async makeRoom() {
      await rm(ballast, { force: true });
      await resize((usedBytes) => Math.max(LEAST_BYTES, usedBytes * SIZE_PER_BYTE_USED));
    },
    [Symbol.asyncDispose]: () => mounted.disposeAsync(),
  };
}
