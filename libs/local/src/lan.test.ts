import { expect, test } from "vitest";
import { chooseHost, lanAddresses } from "./lan.ts";

const machine = (addresses) =>
  Object.fromEntries(
    Object.entries({ lo: "127.0.0.1", ...addresses }).map(([name, address]) => [
      name,
      [
        { address: "fe80::1", family: "IPv6", internal: name === "lo" },
        { address, family: "IPv4", internal: name === "lo" },
      ],
    ]),
  );

test.for([
  ["with containers", { docker0: "172.17.0.1", virbr0: "192.168.122.1", wlp2s0: "10.0.0.7" }, ["10.0.0.7"]],
  ["on a VPN", { utun3: "192.168.200.2", en0: "172.20.10.4" }, ["172.20.10.4", "192.168.200.2"]],
  ["on a cable and Wi-Fi", { eth0: "192.168.0.5", wlan0: "192.168.1.20" }, ["192.168.1.20", "192.168.0.5"]],
  ["with a public address", { eth0: "203.0.113.9", eth1: "10.1.1.2" }, ["10.1.1.2", "203.0.113.9"]],
  ["whose router does not answer", { eth0: "169.254.8.9" }, []],
  ["on no network", {}, []],
])("a machine %s offers phones its likeliest address first", ([, addresses, expected]) => {
  expect(lanAddresses(machine(addresses))).toEqual(expected);
});

test.for([
  [undefined, false, { host: "127.0.0.1", lanHosts: [] }],
  [undefined, true, { host: "0.0.0.0", lanHosts: ["192.168.1.20"] }],
  ["0.0.0.0", false, { host: "0.0.0.0", lanHosts: ["192.168.1.20"] }],
  ["10.0.0.7", true, { host: "10.0.0.7", lanHosts: ["10.0.0.7"] }],
  ["localhost", true, { host: "localhost", lanHosts: [] }],
])("HOST=%s with --lan %s", ([host, wantsLan, choice]) => {
  expect(chooseHost(host, wantsLan, machine({ wlan0: "192.168.1.20" }))).toEqual(choice);
});
