import { join } from "node:path";

/** The contract that a checkout has generated for one of its games. */
export async function contractOf(checkout: string, game: string) {
  const module = await import(join(checkout, `libs/protocol/generated/orrery/${game}/v1/service.ts`));
  return Object.entries(module).find(([name]) => name.endsWith("ServiceDefinition"))[1];
}
