import * as fs from "node:fs";
import { join } from "node:path";

const WEBKIT_HELPERS = /\/usr(?=\/lib\/[\w-]+\/webkit2gtk-4\.1[/\0])/g;
/** Xvfb looks there for the compiler of its keyboard map. */
const XVFB_HELPERS = /(?<=\0)\/usr(?=\/bin\0)/g;
const PROGRAMS = { "usr/bin/WebKitWebDriver": WEBKIT_HELPERS, "usr/bin/Xvfb": XVFB_HELPERS };

/** Such a program must be started in the unpacked `usr`. */
export const isRelocated = (program) => program in PROGRAMS;

function rewrite(path, pattern) {
  if (!fs.existsSync(path)) return;
  // As long as "/usr", so that nothing in the file moves.
  fs.writeFileSync(path, fs.readFileSync(path, "latin1").replace(pattern, "././"), "latin1");
}

/** WebKit and Xvfb start their helpers from folders that are compiled in, with no setting. This makes those relative. */
export function relocate(files) {
  for (const [program, pattern] of Object.entries(PROGRAMS)) rewrite(join(files, program), pattern);
  const libraries = join(files, "usr/lib");
  for (const folder of fs.existsSync(libraries) ? fs.readdirSync(libraries) : []) {
    rewrite(join(libraries, folder, "libwebkit2gtk-4.1.so.0"), WEBKIT_HELPERS);
  }
}
