import { lookup } from "node:dns/promises";

/** A `host:port` stands for every address that the host has. */
export async function lookUpReplicas(target: string): Promise<string[]> {
  const { hostname, port } = new URL(`grpc://${target}`);
  const found = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true });
  return found.map(({ address, family }) => (family === 6 ? `[${address}]:${port}` : `${address}:${port}`));
}
