import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local/project";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

function languagesOfTables(file) {
  const tables = [];
  new Visitor({
    CallExpression({ callee, arguments: [table] }) {
      if (callee.name === "defineMessages") tables.push(table.properties.map(({ key }) => key.name));
    },
  }).visit(parseSync(file, readFileSync(join(CHECKOUT, file), "utf8")).program);
  return tables;
}

// The types ask for English alone, which is enough for a game of your own.
test("the shell, and every game that has French, has all its words in French", () => {
  const packages = globSync("{libs,services}/*/client", { cwd: CHECKOUT }).map((folder) =>
    globSync(`${folder}/**/*.{ts,tsx}`, { cwd: CHECKOUT }).flatMap((file) =>
      languagesOfTables(file).map((languages) => ({ file, hasFrench: languages.includes("fr") })),
    ),
  );
  const tables = packages.filter((each) => each.some(({ hasFrench }) => hasFrench)).flat();
  expect(tables.length).toBeGreaterThan(50);
  expect(tables.filter(({ hasFrench }) => !hasFrench)).toEqual([]);
});
