import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { proxyToWeb } from "./web-proxy.ts";

async function listening(listener?) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: new URL(`http://127.0.0.1:${server.address().port}`) };
}

test("a visitor who leaves before the file comes does the next one no harm", async () => {
  const web = await listening();
  const gateway = await listening((request, response) => proxyToWeb(web.url, request, response));
  const visit = get(gateway.url).on("error", () => {});
  const [[, toVisitor], [asked, toGateway]] = await Promise.all(
    [gateway, web].map(({ server }) => once(server, "request")),
  );
  visit.destroy();
  await once(toVisitor, "close");
  toGateway.write("too late");
  await new Promise((resolve) => asked.socket.once("close", resolve));

  web.server.on("request", (_, response) => response.end("page"));
  expect(await (await fetch(gateway.url)).text()).toBe("page");
});

test("a file still comes when the web service closes its idle connection as the request arrives", async () => {
  const used = new Set();
  const web = await listening(({ socket }, response) => {
    if (used.has(socket)) return socket.destroy();
    used.add(socket);
    response.end("script");
  });
  const gateway = await listening((request, response) => proxyToWeb(web.url, request, response));
  let asked = 0;
  web.server.on("request", () => asked++);
  for (const _ of [1, 2]) expect(await (await fetch(gateway.url)).text()).toBe("script");
  expect(asked).toBe(3);
});
