import { expect, test } from "vitest";
import { below, publicUrlSetting } from "./public-url.ts";

test.for([
  ["https://example.org/", "https://example.org"],
  ["https://example.org/club/games/?from=mail", "https://example.org/club/games"],
])("%s is read as %s", ([given, read]) => {
  expect(publicUrlSetting.parse(given)).toBe(read);
});

test.for(["example.org/games", "https://example.org/a&b", "https://example.org//games", "https://example.org/api/"])(
  "%s is refused",
  (url) => {
    expect(() => publicUrlSetting.parse(url)).toThrow("must");
  },
);

test("only whole segments are under a prefix", () => {
  const asked = ["/games", "/games?a=1", "/games/room/A", "/gamesman", "/room/A"];
  expect(asked.map((url) => below("/games", url))).toEqual(["/", "/?a=1", "/room/A", undefined, undefined]);
});
