import { workbook } from "@orrery/files/testing";
import { runOrrery } from "@orrery/testkit/platform";
import { expect, test } from "vitest";
import { outline, saved, trivia } from "./hunt.ts";

test("a dry run of a world needs no system, and prints its cells", async () => {
  const file = saved("town.geojson", Buffer.from(`\ufeff${outline("Évian")}\r\n`, "utf16le"));
  const { code, stdout } = await runOrrery(["import", "world", file, "--dry-run", "--json", "--resolution", "7"]);
  const report = JSON.parse(stdout);
  expect([code, report]).toMatchObject([0, { name: "Évian", resolution: 7, skipped: [] }]);
  expect(report.cells.join(" ")).toMatch(/^(87[0-9a-f]{7}ffffff ?){4,9}$/);
});

test("a dry run of a quiz prints its questions and what it skipped", async () => {
  const { results } = JSON.parse(trivia("Été"));
  const file = saved("quiz.json", Buffer.from(JSON.stringify([results[0], { question: "Why?" }]), "latin1"));
  const { stdout } = await runOrrery(["import", "quiz", file, "--dry-run", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    questions: [{ text: 'Été "0"?', choices: ["Faux", "Jamais", "Sûr"], correct: ["Sûr"] }],
    skipped: [{ where: "question 2", why: expect.stringContaining("correct_answer") }],
  });
});

test("every importer shows the text and its encoding, and takes another", async () => {
  const files = {
    quiz: saved("a.csv", Buffer.from("Question;A;B;Correct\nWhere?;Li\xe8ge;Gent;A", "latin1")),
    world: saved("a.geojson", Buffer.from(outline("Li\xe8ge"), "latin1")),
    cards: saved("b.csv", Buffer.from("Name;ATK;DEF\nLi\xe8ge;50;60", "latin1")),
  };
  for (const [kind, file] of Object.entries(files)) {
    const { stdout } = await runOrrery(["import", kind, file, "--dry-run", "--encoding", "windows-1250"]);
    expect(stdout).toMatch(/\n {2}.*Ličge.*\nThe text was read as windows-1250/);
  }
  const unknown = await runOrrery(["import", "quiz", files.quiz, "--dry-run", "--encoding", "belgian"]);
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining("such as UTF-8") });
});

test("a dry run finds a workbook by its contents, whatever it is called", async () => {
  const rows = [
    ["Quiz de 5e"],
    ["Question", "Choix 1", "Choix 2", "Bonne réponse"],
    ["6 × 7 ?", 42, 48, "A"],
    ["Où ?"],
  ];
  const file = saved("quiz.csv", workbook([{ rows }]));
  const { stdout } = await runOrrery(["import", "quiz", file, "--dry-run", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    format: "xlsx",
    questions: [{ text: "6 × 7 ?", choices: ["42", "48"], correct: ["42"] }],
    skipped: [{ where: "row 4", why: "it has no right answer" }],
  });
});

test("a file that cannot be used fails with a plain message and no JSON", async () => {
  const file = saved("wrong.json", trivia("Birds"));
  expect(await runOrrery(["import", "world", file, "--dry-run", "--json"])).toEqual({
    code: 1,
    stdout: "",
    stderr: `Cannot import ${file}: it is not GeoJSON. For questions, use \`orrery import quiz\`.\n`,
  });
});

test("a sheet with no header is shown with the options that would read it", async () => {
  const args = ["import", "quiz", saved("list.csv", "Sea?,Red,Tan\nSky?,Blue,Tan"), "--dry-run"];
  const { code, stderr } = await runOrrery(args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/\n1 +Sea\? +Red +Tan\n/)]);
  const { stdout } = await runOrrery([...args, .../--columns .*/.exec(stderr)[0].split(" ")]);
  expect(stdout).toContain("Sky?  [Blue] | Tan");
});
