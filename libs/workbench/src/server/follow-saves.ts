import { relative } from "node:path";
import type { ViteDevServer } from "vite";

/** A formatter, or a checkout of another branch, saves many files at once. */
const GATHER_MS = 25;
/** Tests, hidden files and editors' back-ups. */
const UNUSED = /\.test\.\w+$|(^|\/)[.#]|~$|\.md$/;

/** Gives `handle` the saved files of `folders`, one batch at a time. */
export function followSaves(
  { watcher }: ViteDevServer,
  folders: readonly string[],
  handle: (files: string[]) => Promise<void>,
): void {
  const saved = new Set<string>();
  let handling = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function handleSaved(): Promise<void> {
    const files = [...saved];
    saved.clear();
    if (files.length > 0) await handle(files);
  }

  watcher.add([...folders]).on("all", (event, file) => {
    const folder = folders.find((each) => file.startsWith(`${each}/`));
    if (!folder || event.endsWith("Dir") || UNUSED.test(relative(folder, file))) return;
    saved.add(file);
    clearTimeout(timer);
    timer = setTimeout(() => {
      handling = handling.then(handleSaved);
    }, GATHER_MS);
  });
}
