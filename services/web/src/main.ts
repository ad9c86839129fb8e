import { createServer } from "node:http";
import { resolve } from "node:path";
import { BUILT, HOME, PROJECT, projectConfig } from "@orrery/local/project";
import { listen, listenSettings, prefixOf, publicUrlSetting, readSettings, runProcess } from "@orrery/process";
import { z } from "zod";
import { frontEndOf } from "./front-end.ts";
import { serveSite } from "./site.ts";
import { tileSettings, tilesFrom } from "./tiles.ts";

const BUILT_CLIENT = PROJECT ? resolve(BUILT, "web") : resolve(import.meta.dirname, "../dist");

await runProcess("web", async () => {
  const settings = readSettings({
    ...listenSettings,
    ...tileSettings,
    ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
    ORRERY_FRONT_END: z.string().optional(),
    ORRERY_WEB_ROOT: z.string().default(BUILT_CLIENT),
  });
  const [configured, folder] = [projectConfig()?.frontEnd, settings.ORRERY_FRONT_END];
  const site = serveSite({
    shell: settings.ORRERY_WEB_ROOT,
    tiles: tilesFrom(settings),
    prefix: prefixOf(settings.ORRERY_PUBLIC_URL),
    frontEnd: frontEndOf(HOME, folder ? { ...configured, folder } : configured),
  });
  const server = createServer(site);
  await listen(server, settings);
  return () => server[Symbol.asyncDispose]();
});
