import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { CHECKOUT, findRunnables, type Runnable } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";

/** Each service starts from a link, which leads to the built checkout `from` until it is upgraded. */
export function linkToRelease(from: string) {
  if (!existsSync(join(from, "libs/protocol/generated"))) throw new Error(`${from} is not a built checkout of Orrery.`);
  const scratch = scratchFolder();
  const linkOf = (name: string) => join(scratch.path, `${name}.ts`);
  return {
    /** A service that the release lacks is this code's from the start. */
    entryOf({ name, entry }: Runnable): string {
      const old = join(from, relative(CHECKOUT, entry));
      symlinkSync(existsSync(old) ? old : entry, linkOf(name));
      return linkOf(name);
    },
    /** From their next start on, its replicas run this code. */
    upgrade(service: string): void {
      rmSync(linkOf(service));
      symlinkSync(findRunnables().find(({ name }) => name === service).entry, linkOf(service));
    },
    [Symbol.asyncDispose]: () => scratch.remove(),
  };
}
