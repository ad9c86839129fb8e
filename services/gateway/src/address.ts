import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import { z } from "zod";

export type AddressOf = (request: IncomingMessage) => string;

const PRIVATE = ["loopback", "linklocal", "uniquelocal"];

function isRange(text: string): boolean {
  try {
    return Boolean(proxyAddress.compile(text));
  } catch {
    return false;
  }
}

export const trustedProxiesSetting = z
  .string()
  .transform((text) => text.split(",").flatMap((entry) => (entry.trim() === "private" ? PRIVATE : entry.trim())))
  .refine((ranges) => ranges.every(isRange), 'must be "private", or a list such as 10.0.0.0/8,192.0.2.7');

/** A client can write anything in X-Forwarded-For, so it is read from the right, and only past trusted proxies. */
export function addressesBehind(trustedProxies: string[]): AddressOf {
  const isTrusted = proxyAddress.compile(trustedProxies);
  // Azure's gateway adds the client's port, which would make each connection a new visitor.
  return (request) => (proxyAddress(request, isTrusted) ?? "").replace(/^([\d.]+|\[.+\]):\d+$/, "$1");
}
