import { glob, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Writes a Brotli and a gzip copy of each text file. Browsers ask for Brotli only over HTTPS and on localhost. */
export function precompress(): Plugin {
  let folder = "";
  return {
    name: "orrery:precompress",
    apply: "build",
    enforce: "post",
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        const names = await Array.fromAsync(glob("**/*.{html,js,css,svg,webmanifest}", { cwd: folder }));
        await Promise.all(names.map((name) => compress(resolve(folder, name))));
      },
    },
  };
}

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
