import { lookup } from "node:dns/promises";
import { isIP } from "node:net";

function partsOf(target: string): { host: string; port: string } {
  const { hostname, port } = new URL(`grpc://${target}`);
  return { host: hostname.replace(/^\[|\]$/g, ""), port };
}

export const isAddress = (target: string): boolean => isIP(partsOf(target).host) !== 0;

/** A `host:port` stands for every address that the host has. */
export async function lookUpReplicas(target: string): Promise<string[]> {
  const { host, port } = partsOf(target);
  const found = await lookup(host, { all: true });
  return found.map(({ address, family }) => (family === 6 ? `[${address}]:${port}` : `${address}:${port}`));
}
