import { chooseServers } from "./servers.ts";

/** Vitest's global set-up: asks once whether an engine answers, and fails at once if one is required and none does. */
export async function setup(): Promise<void> {
  process.env.TEST_SERVERS = await chooseServers();
}
