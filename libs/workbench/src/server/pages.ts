import { globSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import type { ViteDevServer } from "vite";

export const CLIENT = join(import.meta.dirname, "../../client");

/** Serves Vite's modules, and at any other address the page of one folder of client/. */
export async function pagesOf(vite: ViteDevServer, folder: "page" | "seat"): Promise<RequestListener> {
  const [entry] = globSync(`${folder}/main.*`, { cwd: CLIENT });
  const html = await vite.transformIndexHtml(
    "/",
    `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/icon.svg" />
    <script type="module" src="/${entry}"></script>
  </head>
  <body><div id="app"></div></body>
</html>`,
  );
  return (request, response) =>
    vite.middlewares(request, response, () => {
      const isPage = request.headers.accept?.includes("text/html");
      if (isPage) response.writeHead(200, { "content-type": "text/html" }).end(html);
      else response.writeHead(404).end();
    });
}
