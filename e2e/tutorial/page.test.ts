import { expect, test } from "vitest";
import { readTutorial } from "./page.ts";

test("the tutorial counts its lines truly", () => {
  const { page, files } = readTutorial();
  const lines = files.flatMap(({ text }) => text.split("\n")).filter((line) => line.trim());
  expect(page).toContain(`in ${lines.length} lines`);
});
