import { expect, test } from "vitest";
import { isLocalOnly } from "./local-only.ts";

test("a link to this computer alone is recognised", () => {
  const hosts = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "192.168.1.20", "localhost.example.org"];
  expect(hosts.map(isLocalOnly)).toEqual([true, true, true, true, false, false]);
});
