import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { type Bases, isFile, readPage } from "./pages.ts";

export interface Folder {
  readonly path: string;
  readonly bases: Bases;
  /** Whether the files under /assets/ all have their content's hash in their name. */
  readonly hashesAssets: boolean;
  headers(scriptHashes: readonly string[]): Map<string, string>;
}

const ASSETS = "/assets/";
/** Such as `.env`, `.git` and `..`. */
const HIDDEN = /[/\\]\.(?!well-known\/)/;
const FILE_NAME = /\.\w+$/;

export function say(response: ServerResponse, status: number, text: string, type = "text/plain"): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" });
  response.end(`${text}\n`);
}

function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    const path = decodeURI(url.split("?", 1)[0] as string);
    return path.startsWith("/") && !HIDDEN.test(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** Any path that is not a file's is one of the app's screens. */
function pageAt(folder: string, path: string): string | undefined {
  if (isFile(folder, path)) return path.endsWith(".html") ? path : undefined;
  if (FILE_NAME.test(path) || path.startsWith(ASSETS)) return undefined;
  const name = path.replace(/\/$/, "");
  return [`${name}.html`, `${name}/index.html`, "/index.html"].find((page) => isFile(folder, page));
}

/** Each file is looked up when it is asked for, so that a new build is served without a restart. */
export function serveFolder({ path: folder, bases, hashesAssets, headers }: Folder): RequestListener {
  const serveFile = sirv(folder, {
    ...{ brotli: true, gzip: true, etag: true, dev: true, extensions: [] },
    setHeaders(response, path) {
      const isHashed = hashesAssets && path.startsWith(ASSETS);
      response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  function servePage(path: string, request: IncomingMessage, response: ServerResponse): void {
    const { html, etag, scriptHashes } = readPage(folder, path, bases);
    response.setHeaders(headers(scriptHashes)).setHeader("ETag", etag).setHeader("Cache-Control", "no-cache");
    if (request.headers["if-none-match"] === etag) response.writeHead(304).end();
    else response.setHeader("Content-Type", "text/html; charset=utf-8").end(html);
  }

  return (request, response) => {
    response.setHeaders(headers([]));
    const notFound = (): void => say(response, 404, "There is no such file.");
    const path = pathOf(request);
    if (path === undefined) return notFound();
    const page = pageAt(folder, path);
    // The files are small, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    try {
      if (page) servePage(page, request, response);
      else serveFile(request, response, notFound);
    } catch (error) {
      // A build has just emptied the folder.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      notFound();
    }
  };
}
