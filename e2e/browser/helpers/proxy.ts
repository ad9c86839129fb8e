import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { afterAll } from "vitest";

/** A site that gives one path to Orrery. As many proxies do, it puts the gateway's name in `Host`. */
export async function startProxy(prefix: string) {
  const sockets = new Set();
  const proxy = { origin: "", gateway: "", stripsPrefix: false, strays: [] };

  function passedOn({ url, method, headers }) {
    const { hostname, port, host } = new URL(proxy.gateway);
    const path = proxy.stripsPrefix ? url.slice(prefix.length) : url;
    return { hostname, port, method, path, headers: { ...headers, host } };
  }

  const server = createServer((request, response) => {
    if (request.url.startsWith(`${prefix}/`)) {
      const upstream = forward(passedOn(request), (answer) => {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      });
      return request.pipe(upstream.on("error", () => response.destroy()));
    }
    if (!["/", "/favicon.ico"].includes(request.url)) proxy.strays.push(request.url);
    response.writeHead(request.url === "/" ? 200 : 404, { "content-type": "text/html" }).end("The rest of the site");
  });
  server.on("connection", (socket) => sockets.add(socket));
  server.on("upgrade", (request, socket) => {
    if (!request.url.startsWith(`${prefix}/`)) {
      proxy.strays.push(request.url);
      return socket.destroy();
    }
    const { hostname, port, path, headers } = passedOn(request);
    const upstream = connect(port, hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    upstream.write([`GET ${path} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    socket.pipe(upstream.on("error", () => socket.destroy())).pipe(socket.on("error", () => upstream.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  proxy.origin = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
