import { once } from "node:events";
import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { listen } from "./listener.ts";

const { port, close } = await listen(0, {
  request: (_, response) => response.end(),
  upgrade: (_, socket) => socket.end("HTTP/1.1 200 OK\r\n\r\n"),
});
afterAll(close);

async function statusOf(path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers, agent: false }), "response");
  return response.resume().statusCode;
}
const own = { host: `localhost:${port}` };
const socket = { connection: "upgrade", upgrade: "websocket" };
const from = (site, mode) => ({ ...own, "sec-fetch-site": site, "sec-fetch-mode": mode });

test.each([
  ["its own page", "/main.js", { ...from("same-origin", "cors"), origin: `http://${own.host}` }, 200],
  ["its own socket", "/socket", { ...own, ...socket, origin: `http://${own.host}` }, 200],
  ["a frame of its page", "/", from("same-site", "navigate"), 200],
  ["another host's name", "/", { host: `localhost.example:${port}` }, 403],
  ["another site's script", "/", { ...own, origin: "https://site.example" }, 403],
  ["another site's socket", "/socket", { ...own, ...socket, origin: "https://site.example" }, 403],
  ["a socket from another local port", "/socket", { ...own, ...socket, origin: "http://localhost:1" }, 403],
  ["another site's script tag", "/main.js", from("cross-site", "no-cors"), 403],
  ["another site's link past the page", "/__open-in-editor", from("cross-site", "navigate"), 403],
])("the guard judges %s", async (_, path, headers, status) => {
  expect(await statusOf(path, headers)).toBe(status);
});
