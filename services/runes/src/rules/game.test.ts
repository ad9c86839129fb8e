import { checkGame, readRecording } from "@orrery/match/check";
import { expect, test } from "vitest";
import { content } from "../seeds/content.ts";
import { game } from "./game.ts";

test("a check finds no fault at any table, and the contract reads recorded matches", () => {
  const recording = readRecording(new URL("../../test/recording.json", import.meta.url));
  const { fault, sizes } = checkGame(game, { content, recording, matches: 6 });
  expect(fault).toBeUndefined();
  expect([sizes, recording.hidden]).toEqual([[2, 3, 4], expect.stringContaining("choice.spellId")]);
});
