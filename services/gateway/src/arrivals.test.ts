import { once } from "node:events";
import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Arrivals } from "./arrivals.ts";
import { readBody } from "./http/body.ts";
import { countPartialFrames } from "./socket/partial-frames.ts";

const LARGE = 250_000;

test("an address loses its own oldest arrivals, and many together lose the oldest of all", () => {
  const [arrivals, cut] = [new Arrivals(), []];
  const arrive = (address, name, bytes = 2 ** 20) => arrivals.hold({ address, cutOff: () => cut.push(name) }, bytes);
  arrive("quiet", "first");
  for (let at = 0; at < 10_000; at++) arrive("noisy", "small", 1000);
  for (let at = 0; at < 18; at++) arrive("noisy", at);
  expect(cut).toEqual([0, 1]);
  for (let at = 0; at < 49; at++) arrive(`other ${at}`, "other");
  expect(cut).toEqual([0, 1, "first", 2]);
});

test("stalled bodies are refused, and a class's whole ones behind the same address are read", async () => {
  const arrivals = new Arrivals();
  const send = (how) => {
    const request = Object.assign(new PassThrough(), { headers: {} });
    request[how](Buffer.alloc(LARGE));
    return readBody(request, arrivals, "address").catch(({ code }) => code);
  };
  const stalled = Array.from({ length: 100 }, () => send("write"));
  const whole = await Promise.all(Array.from({ length: 40 }, () => send("end")));
  expect(whole.map(({ length }) => length)).toEqual(Array(40).fill(LARGE));
  expect(await Promise.all(stalled.slice(0, 33))).toEqual(Array(33).fill("rate_limited"));
});

test("a socket's unfinished message counts until it is whole", async () => {
  const [server, sockets, hold] = [createServer(), new WebSocketServer({ noServer: true }), vi.fn()];
  server.on("upgrade", (request, connection, head) =>
    sockets.handleUpgrade(request, connection, head, (socket) => countPartialFrames({ hold }, "", connection, socket)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => void [client.terminate(), server.close()]);
  await once(client, "open");
  client.send(Buffer.alloc(LARGE), { fin: false });
  await expect.poll(() => hold.mock.lastCall?.[1]).toBeGreaterThan(LARGE);
  client.send(Buffer.alloc(10));
  await expect.poll(() => hold.mock.lastCall[1]).toBeLessThan(100);
});
