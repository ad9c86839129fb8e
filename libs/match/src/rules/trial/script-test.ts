import { literal } from "./literal.ts";
import type { Script, Step } from "./script.ts";

// Built from parts, because the package rewrites a string that ends as a TypeScript file's name does.
const fileNamed = (name: string): string => JSON.stringify([name, "ts"].join("."));

export interface TestOptions {
  readonly title: string;
  /** Whether the game exports `content` from its seeds. */
  readonly hasContent?: boolean;
  /** Lines that follow the last step. They may use `match`, `game` and `expect`. */
  readonly ending?: readonly string[];
}

/** A whole Vitest file that plays the script, to be saved beside the game's rules. */
export function testOf(script: Script, { title, hasContent = false, ending = [] }: TestOptions): string {
  return testFile(title, hasContent, [...linesOf(script, "match", hasContent), ...ending]);
}

export function testFile(title: string, hasContent: boolean, body: readonly string[], imports: string[] = []): string {
  const uses = (word: string): boolean => body.some((line) => line.includes(word));
  return [
    ...imports,
    ...(uses("new Trial(") ? ['import { Trial } from "@orrery/match/rules";'] : []),
    `import { ${uses("expect(") ? "expect, " : ""}test } from "vitest";`,
    ...(hasContent ? [`import { content } from ${fileNamed("../seeds/content")};`] : []),
    `import { game } from ${fileNamed("./game")};`,
    "",
    `test(${JSON.stringify(title)}, () => {`,
    ...body.map((line) => `  ${line}`),
    "});",
    "",
  ].join("\n");
}

/** Opens a trial called `name`, and plays the steps. */
export function linesOf({ seats, seed, settings, log, steps }: Script, name: string, hasContent: boolean): string[] {
  const chosen = literal(settings ?? {});
  const table = log ? ["log"] : [`seats: ${seats}`, ...(chosen === "{}" ? [] : [`settings: ${chosen}`])];
  const options = [...table, `seed: ${seed}`, ...(hasContent ? ["content"] : [])];
  return [
    ...(log ? ["const log = [", ...log.map((event) => `  ${literal(event)},`), "];"] : []),
    `const ${name} = new Trial(game, { ${options.join(", ")} });`,
    ...stepLines(steps, name),
  ];
}

export function stepLines(steps: readonly Step[], name: string): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of steps.map((step) => lineOf(step, name))) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.flatMap(({ line, count }) =>
    count > 2 ? [`for (let step = 0; step < ${count}; step++) ${line}`] : Array(count).fill(line),
  );
}

function lineOf(step: Step, name: string): string {
  if (step.kind === "timeOut") return `${name}.timeOut();`;
  const call = step.kind === "bot" ? `playBot(${step.seat})` : `play(${step.seat}, ${literal(step.move)})`;
  return `expect(${name}.${call}).toBe("ok");`;
}
