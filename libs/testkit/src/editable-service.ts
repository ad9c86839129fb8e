import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "./servers.ts";

export interface EditableService {
  readonly name: string;
  readonly entry: string;
  /** `path` starts from the checkout's root. It throws if there is nothing to replace. */
  edit(path: string, from: string | RegExp, to: string): void;
  remove(): unknown;
}

/** A copy of a game's source and seeds, for `extraServices`, that a test can edit between two starts. */
export function editableService(name: string): EditableService {
  const scratch = scratchFolder();
  for (const path of [`services/${name}/src`, `services/${name}/package.json`, `seeds/${name}`])
    cpSync(join(CHECKOUT, path), join(scratch.path, path), { recursive: true });
  symlinkSync(join(CHECKOUT, "node_modules"), join(scratch.path, "node_modules"));
  return {
    name,
    entry: join(scratch.path, `services/${name}/src/main.ts`),
    edit(path, from, to) {
      const file = join(scratch.path, path);
      const text = readFileSync(file, "utf8");
      if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
      writeFileSync(file, text.replace(from, to));
    },
    remove: () => scratch.remove(),
  };
}
