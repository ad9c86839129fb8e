import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Failure } from "@orrery/local";
import { HOME, type Workspace } from "@orrery/local/project";
import { literal } from "@orrery/match/rules";

const MAX_NAME = 60;

/** Writes a new test beside a game's rules, and gives its path. */
export function writeTest({ folder }: Pick<Workspace, "folder">, title: string, text: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .slice(0, MAX_NAME)
    .match(/[a-z0-9]+/g);
  const file = join(folder, "src/rules", `${words?.join("-") ?? "match"}.test.ts`);
  try {
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new Failure(`${relative(HOME, file)} exists already, and was left as it is.`);
  }
  return relative(HOME, file);
}

/** With a line for each field, so that those which do not matter are easy to delete. */
export function expectState(state: unknown): string[] {
  if (Object.getPrototypeOf(state ?? 0) !== Object.prototype)
    return [`expect(match.state).toEqual(${literal(state)});`];
  const fields = Object.entries(state as object).filter(([, value]) => value !== undefined);
  const lines = fields.map(([name, value]) => `  ${literal({ [name]: value }).slice(2, -2)},`);
  return ["expect(match.state).toMatchObject({", ...lines, "});"];
}
