import type { Cli } from "@orrery/cli";
import { registerFestivals } from "./commands/festivals.ts";

export function register(cli: Cli): void {
  registerFestivals(cli);
}
