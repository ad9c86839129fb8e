import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT } from "@orrery/local";
import type { startPlatform } from "@orrery/testkit/platform";
import type { startServers } from "@orrery/testkit/servers";

/** A copy of Orrery. It is started by its own test kit, so it runs with its own packages and server settings. */
export interface Checkout {
  /** Its key in the JSON. */
  readonly name: "here" | "other";
  readonly folder: string;
}

export const HERE: Checkout = { name: "here", folder: CHECKOUT };

const KIT = ["libs/testkit/src/platform.ts", "libs/testkit/src/servers.ts"];
const SET_UP = ["node_modules/.orrery-installed", "libs/protocol/generated/descriptors.binpb"];

export function otherCheckout(folder: string): Checkout {
  const lacks = (files: string[]) => files.some((file) => !existsSync(join(folder, file)));
  if (lacks(KIT)) throw new Error(`--checkout needs a checkout of Orrery, and ${folder} is not one.`);
  if (lacks(SET_UP)) throw new Error(`${folder} is not set up. Run \`npm run bench -- --help\` there first.`);
  return { name: "other", folder };
}

export async function kitOf({
  folder,
}: Checkout): Promise<{ startPlatform: typeof startPlatform; startServers: typeof startServers }> {
  return Object.assign({}, ...(await Promise.all(KIT.map((file) => import(pathToFileURL(join(folder, file)).href)))));
}
