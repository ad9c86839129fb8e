import { existsSync, readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "es-module-lexer";
import { transformWithOxc } from "vite";
import { write } from "./files.ts";

const OWN_PACKAGE = /^(@orrery\/|#)/;
const SOURCE_NAME = /(?<=["'`])[\w./-]+\.tsx?(?=["'`])/g;

const compiled = (name: string): string => name.replace(/\.tsx?$/, ".js");

/** A tarball holds no links, so workspaces reach each other by relative paths. */
function pathTo(name: string, file: string): string {
  const target = fileURLToPath(import.meta.resolve(name.replace(/^#/, "@orrery/ui/")));
  return relative(dirname(file), target).replace(/^(?!\.)/, "./");
}

/**
 * Besides imports, strings name workers and entry points. One that names no file of ours is left as it is, since it may
 * name a project's.
 */
function renameSources(file: string, code: string): string {
  const isOurs = (name: string): boolean => existsSync(name.startsWith(".") ? join(dirname(file), name) : name);
  return code.replace(SOURCE_NAME, (name) => (isOurs(name) ? compiled(name) : name));
}

export function relink(file: string, code: string): string {
  let linked = code;
  for (const { specifier, start, end } of parse(code, file)[0].toReversed()) {
    if (!specifier || !OWN_PACKAGE.test(specifier)) continue;
    const replaced = linked.slice(start, end).replace(specifier, pathTo(specifier, file));
    linked = linked.slice(0, start) + replaced + linked.slice(end);
  }
  return renameSources(file, linked);
}

/** Node strips no types under node_modules. Blanks take their place, so a stack trace has the source's line numbers. */
async function asJavaScript(file: string, code: string): Promise<string> {
  if (file.endsWith(".js")) return code;
  if (file.endsWith(".ts")) return stripTypeScriptTypes(code);
  return (await transformWithOxc(code, file, { jsx: { importSource: "preact" }, sourcemap: false })).code;
}

export async function addSource(file: string): Promise<void> {
  const content = readFileSync(file);
  if (/\.(js|tsx?)$/.test(file)) write(compiled(file), relink(file, await asJavaScript(file, `${content}`)));
  else if (file.endsWith(".html")) write(file, renameSources(file, `${content}`));
  else write(file, file.endsWith("/package.json") ? `${content}`.replace(/\.tsx?"/g, '.js"') : content);
}
