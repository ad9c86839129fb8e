import { glob, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { GLOSSARY } from "../src/shared/glossary/index.ts";

const MODULE = "virtual:game-icons";
const RESOLVED = `\0${MODULE}`;
const ROOT = resolve(import.meta.dirname, "../../..");

/** The files that name icons. In code, any quoted word that is an icon's id counts. */
const MENTIONS = [
  { files: "seeds/battle/**/*.yaml", pattern: /\bicon: *["']?([a-z0-9-]+)/g },
  { files: "services/battle/client/art/icons.ts", pattern: /"([a-z0-9-]+)"/g },
];

/** No seed names these any more, but the content that earlier runs keep does. */
const RETIRED = ["sword-smithing"];

interface IconSet {
  readonly icons: Record<string, { body: string }>;
  readonly aliases?: Record<string, { parent: string }>;
}

/** The outline of each icon that the battle names, by id: a few hundred of the set's four thousand. */
export async function iconsInUse(): Promise<Record<string, string>> {
  const { icons, aliases }: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const ids = [...RETIRED, ...GLOSSARY.map(({ icon }) => icon)];
  for (const { files, pattern } of MENTIONS) {
    for (const file of (await Array.fromAsync(glob(files, { cwd: ROOT }))).sort()) {
      for (const [, id = ""] of (await readFile(resolve(ROOT, file), "utf8")).matchAll(pattern)) ids.push(id);
    }
  }
  const outlines: Record<string, string> = {};
  for (const id of ids) {
    const outline = icons[aliases?.[id]?.parent ?? id]?.body?.match(/ d="([^"]+)"/)?.[1];
    if (outline) outlines[id] = outline;
  }
  return outlines;
}

export default {
  name: "orrery:game-icons",
  resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
  load: async (id) => (id === RESOLVED ? `export default ${JSON.stringify(await iconsInUse())};` : undefined),
} satisfies Plugin;
