import { createServer } from "node:http";
import { resolve } from "node:path";
import { listen, listenSettings, readSettings, runProcess } from "@orrery/process";
import { z } from "zod";
import { serveSite } from "./site.ts";
import { tileSettings, tilesFrom } from "./tiles.ts";

const BUILT_CLIENT = resolve(import.meta.dirname, "../dist");

await runProcess("web", async () => {
  const settings = readSettings({
    ...listenSettings,
    ...tileSettings,
    ORRERY_WEB_ROOT: z.string().default(BUILT_CLIENT),
  });
  const server = createServer(serveSite(settings.ORRERY_WEB_ROOT, tilesFrom(settings)));
  await listen(server, settings);
  return () => server[Symbol.asyncDispose]();
});
