import { SourceMap, type SourceMapPayload } from "node:module";
import type { ViteDevServer } from "vite";

const FRAME = /http:\/\/[^/\s]+(\/[^\s?)]+)(?:\?[^\s:)]*)?:(\d+):(\d+)/g;

/** What a screen threw, with a stack of source files and lines in place of the browser's addresses. */
export async function screenError(vite: ViteDevServer, thrown: { message: string; stack?: string }): Promise<object> {
  const places = [...(thrown.stack ?? "").matchAll(FRAME)].map(async ([, url = "", line, column]) => {
    const module = await vite.environments.client.moduleGraph.getModuleByUrl(decodeURI(url));
    const map = module?.transformResult?.map;
    const origin =
      map &&
      "version" in map &&
      new SourceMap(map as object as SourceMapPayload).findOrigin(Number(line), Number(column));
    return `${module?.file}:${origin && "lineNumber" in origin ? origin.lineNumber : line}`;
  });
  return { message: thrown.message, stack: (await Promise.all(places)).join("\n") };
}
