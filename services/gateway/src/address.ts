import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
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
  return (request) =>
    networkOf((proxyAddress(request, isTrusted) ?? "").replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, "$1$2"));
}

/** What a peer's connections count against. Undefined for a trusted proxy. */
export function limitedPeers(trustedProxies: string[]): (peer: string) => string | undefined {
  const isTrusted = proxyAddress.compile(trustedProxies);
  return (peer) => (isTrusted(peer, 0) ? undefined : networkOf(peer));
}

/** With IPv6 a home or a classroom has a whole /64, and anyone in it can take a new address for each request. */
function networkOf(address: string): string {
  const canonical = isIPv6(address) && URL.parse(`http://[${address.replace(/%.*/, "")}]`)?.hostname.slice(1, -1);
  // Those that begin with zeros are loopback, or IPv4 addresses in another form.
  if (!canonical || canonical.startsWith("::")) return address;
  const [head = [], tail = []] = canonical.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).join(":")}::/64`;
}
