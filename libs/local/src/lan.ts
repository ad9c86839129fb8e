import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>
>;

/** Networks of containers and virtual machines, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|flannel|cali|podman|kube)/i;
/** A phone reaches these only if it is on the same VPN. `bridge` is a Mac's virtual machines, or its own hotspot. */
const DOUBTFUL = /^(tun|tap|utun|wg|tailscale|zt|ppp|ipsec|bridge)/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;
/** An address that a machine gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;
/** As home routers favour them. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The addresses at which a phone may reach this machine, the likeliest first. IPv4, so that one can be typed. */
export function lanAddresses(interfaces: Interfaces): string[] {
  const candidates = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ address, family, internal }) => family === "IPv4" && !internal && !SELF_ASSIGNED.test(address))
      .filter(() => !VIRTUAL.test(name))
      .map(({ address }) => ({ address, doubt: doubtOf(name, address) })),
  );
  return candidates.sort((one, other) => one.doubt - other.doubt).map(({ address }) => address);
}

/** Each digit outweighs those after it. */
function doubtOf(name: string, address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  return (
    Number(DOUBTFUL.test(name)) * 1000 +
    Number(range < 0) * 100 +
    Number(!WIRELESS.test(name)) * 10 +
    Math.max(range, 0)
  );
}

export interface HostChoice {
  /** Where the gateway listens. */
  readonly host: string;
  /** Where other devices find it, the likeliest first. Empty when they cannot. */
  readonly lanHosts: readonly string[];
}

/** `host` is the user's HOST, if they set one. */
export function chooseHost(host: string | undefined, wantsLan: boolean, interfaces: Interfaces): HostChoice {
  const chosen = host ?? (wantsLan ? "0.0.0.0" : "127.0.0.1");
  if (chosen === "0.0.0.0" || chosen === "::") return { host: chosen, lanHosts: lanAddresses(interfaces) };
  return { host: chosen, lanHosts: /^(localhost|127\..*|::1)$/.test(chosen) ? [] : [chosen] };
}
