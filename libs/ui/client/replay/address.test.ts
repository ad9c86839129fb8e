import { expect, test } from "vitest";
import { placeIn, replayPath, START } from "./address.ts";

test.each([
  [START, ""],
  [{ move: 12, viewer: 0 }, "?move=12&seat=1"],
  [{ move: 0, viewer: "spectator" }, "?seat=spectator"],
])("a link holds %o", (place, search) => {
  expect(replayPath("chess", "ab12", place)).toBe(`/chess/replay/ab12${search}`);
  expect(placeIn(search)).toEqual(place);
});

test.each(["?move=-3&seat=0", "?move=1.5&seat=me", "?move=99999999999&seat=1e3"])("%s opens at the start", (search) => {
  expect(placeIn(search)).toEqual(START);
});
