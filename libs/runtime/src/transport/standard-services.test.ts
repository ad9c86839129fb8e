import { once } from "node:events";
import { promisify } from "node:util";
import * as grpc from "@grpc/grpc-js";
import { service } from "grpc-health-check";
import { expect, onTestFinished, test } from "vitest";
import { serveHealth } from "./standard-services.ts";

async function probed() {
  const server = new grpc.Server();
  const announceStop = serveHealth(server);
  const port = await promisify(server.bindAsync.bind(server))("127.0.0.1:0", grpc.ServerCredentials.createInsecure());
  const Health = grpc.makeGenericClientConstructor(service, "Health");
  const prober = new Health(`127.0.0.1:${port}`, grpc.credentials.createInsecure());
  onTestFinished(() => server.forceShutdown());
  onTestFinished(() => prober.close());
  return { prober, announceStop };
}

test("a watcher of a replica's health hears that it stops", async () => {
  const { prober, announceStop } = await probed();
  const watch = prober.watch({}).on("error", () => {});
  expect(await once(watch, "data")).toEqual([{ status: "SERVING" }]);
  announceStop();
  expect(await once(watch, "data")).toEqual([{ status: "NOT_SERVING" }]);
});

test("so does a first probe that comes after the stop began", async () => {
  const { prober, announceStop } = await probed();
  announceStop();
  expect(await promisify(prober.list.bind(prober))({})).toEqual({ statuses: { "": { status: "NOT_SERVING" } } });
});
