import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local/project";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

// The types ask for English alone, which is enough for a game of your own.
const OURS = ["libs/ui", "services/{web,battle,territory,deduction,runes}"];

function languagesOfTables(file) {
  const tables = [];
  new Visitor({
    CallExpression({ callee, arguments: [table] }) {
      if (callee.name === "defineMessages") tables.push(table.properties.map(({ key }) => key.name));
    },
  }).visit(parseSync(file, readFileSync(join(CHECKOUT, file), "utf8")).program);
  return tables;
}

test("the shell and the built-in games have all their words in French too", () => {
  const files = OURS.flatMap((folder) => globSync(`${folder}/client/**/*.{ts,tsx}`, { cwd: CHECKOUT }));
  const tables = files.flatMap((file) => languagesOfTables(file).map((languages) => ({ file, languages })));
  expect(tables.length).toBeGreaterThan(50);
  expect(tables.filter(({ languages }) => !languages.includes("fr"))).toEqual([]);
});
