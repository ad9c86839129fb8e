import { createServer } from "node:http";
import { resolve } from "node:path";
import { listen, listenSettings, readSettings, runProcess } from "@orrery/process";
import { serveSite } from "./site.ts";

await runProcess("web", async () => {
  const settings = readSettings(listenSettings);
  const server = createServer(serveSite(resolve(import.meta.dirname, "../dist")));
  await listen(server, settings);
  return () => server[Symbol.asyncDispose]();
});
