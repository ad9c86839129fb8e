import { expect, test } from "vitest";
import { addressesBehind, trustedProxiesSetting } from "./address.ts";

test.each([
  ["nobody is trusted by default", undefined, "10.0.0.2", "198.51.100.9", "10.0.0.2"],
  ["a trusted proxy names the client", "private", "::ffff:10.0.0.2", "198.51.100.9", "198.51.100.9"],
  ["what the client wrote itself is ignored", "private", "10.0.0.2", "192.0.2.1, 198.51.100.9", "198.51.100.9"],
  ["a stranger's header is ignored", "10.0.0.0/8", "198.51.100.9", "192.0.2.1", "198.51.100.9"],
  ["two proxies are passed", "10.0.0.0/8, 192.0.2.7", "10.0.0.2", "198.51.100.9, 192.0.2.7", "198.51.100.9"],
  ["a port is dropped", "private", "10.0.0.2", "198.51.100.9:50123", "198.51.100.9"],
  ["IPv6 counts by its network", undefined, "2001:DB8::7:1:2:3:4", "", "2001:db8:0:7::/64"],
  ["also behind a proxy", "private", "10.0.0.2", "[2001:db8:0:7::9]:50123", "2001:db8:0:7::/64"],
  ["but IPv4 in its form does not", undefined, "::ffff:198.51.100.9", "", "::ffff:198.51.100.9"],
])("%s", (_, setting, remoteAddress, forwarded, expected) => {
  const addressOf = addressesBehind(setting ? trustedProxiesSetting.parse(setting) : []);
  expect(addressOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } })).toBe(expected);
});

test.each(["true", "10.0.0.0/99", "proxy.example", "10.0.0.1,"])("%s is refused as a list of proxies", (setting) => {
  expect(trustedProxiesSetting.safeParse(setting).error.issues[0].message).toContain("10.0.0.0/8");
});
