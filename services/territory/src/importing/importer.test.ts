import { UnusableFile } from "@orrery/files";
import { expect, onTestFinished, test } from "vitest";
import { Importer } from "./importer.ts";

const file = (name, text) => ({ name, bytes: Buffer.from(text) });
const QUIZ = file("quiz.gift", "Ice is cold.{T}");
const TOWN = file("old_town.geojson", '{"type":"Polygon","coordinates":[[[4.8,45.7],[4.9,45.7],[4.9,45.8]]]}');

function started(limits) {
  const importer = new Importer(limits);
  onTestFinished(() => importer.close());
  return importer;
}

test("files are read in another process, and those past the queue's limit are turned away", async () => {
  const importer = started({ maxFiles: 3 });
  const [quiz, outline, wrong, late] = await Promise.allSettled([
    importer.readQuiz(QUIZ),
    importer.readOutline(TOWN, 7),
    importer.readOutline(QUIZ),
    importer.readQuiz(QUIZ),
  ]);
  expect(quiz.value).toMatchObject({ format: "GIFT", questions: [{ correctChoices: [0] }] });
  expect(outline.value).toMatchObject({ name: "Old town", chart: { resolution: 7 } });
  expect([wrong.reason, late.reason]).toEqual([
    expect.any(UnusableFile),
    expect.objectContaining({ code: "rate_limited" }),
  ]);
  expect(await importer.chartProblem({ ...outline.value.chart, startCellIds: [] })).toContain("no cell to start");
});

test("a file that takes too long is refused", async () => {
  await expect(started({ maxMs: 1 }).readOutline(TOWN, 10)).rejects.toThrow("takes too much time");
});

test("a file that takes too much memory is refused, and the next is read", async () => {
  const importer = started({ maxHeapMb: 64 });
  const wide = file("wide.json", `[${"[1],".repeat(2_000_000)}[]]`);
  await expect(importer.readQuiz(wide)).rejects.toThrow("takes too much memory");
  expect(await importer.readQuiz(QUIZ)).toMatchObject({ format: "GIFT" });
});
