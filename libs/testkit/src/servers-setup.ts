import { chooseServers } from "./servers.ts";
import { makeTemplate } from "./servers-template.ts";

/** Vitest's global set-up: asks once whether an engine answers, and fails at once if one is required and none does. */
export async function setup(): Promise<(() => Promise<void>) | undefined> {
  process.env.TEST_SERVERS = await chooseServers();
  return process.env.TEST_SERVERS === "local" ? makeTemplate() : undefined;
}
