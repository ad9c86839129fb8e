import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { BUILT } from "@orrery/local";

/** A file that would not change is left alone, so that whatever watches it is not woken. */
export function writeIfChanged(path: string, content: string | Buffer): void {
  if (fs.existsSync(path) && fs.readFileSync(path).equals(Buffer.from(content))) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

/** The link is relative, so that the project can be moved, or copied into an image. */
export function link(path: string, target: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const way = relative(fs.realpathSync(dirname(path)), fs.realpathSync(target));
  if (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && fs.readlinkSync(path) === way) return;
  fs.rmSync(path, { force: true });
  fs.symlinkSync(way, path);
}

/** The files in and under these paths, but for installed packages and what builds leave. */
export function sourcesIn(...paths: string[]): string[] {
  return paths.flatMap((path) => {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found ? [path] : [];
    const names = fs.readdirSync(path).filter((name) => !/^(node_modules|dist|\..*)$/.test(name));
    return sourcesIn(...names.sort().map((name) => join(path, name)));
  });
}

/** Makes `output`, unless it is there and no input has changed since it was last made. */
export async function unlessFresh(
  { name, inputs, output }: { name: string; inputs: readonly string[]; output: string },
  make: () => Promise<void>,
): Promise<void> {
  const stamp = join(BUILT, "stamps", name);
  const hash = createHash("sha256");
  for (const file of inputs) {
    const { size, ctimeMs } = fs.statSync(file);
    hash.update(`${file} ${size} ${ctimeMs}\n`);
  }
  const wanted = hash.digest("hex");
  if (fs.existsSync(output) && fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === wanted) return;
  fs.rmSync(stamp, { force: true });
  await make();
  writeIfChanged(stamp, wanted);
}
