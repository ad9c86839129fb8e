import { literal } from "./literal.ts";
import type { Script, Step } from "./script.ts";

const CHECK_TOOLS = ["checkGame", "purely", "readRecording", "viewProblem"];

export interface TestOptions {
  readonly title: string;
  /** Whether the game exports `content` from its seeds. */
  readonly hasContent?: boolean;
  /** Lines that follow the last step. They may use `match`, `game` and `expect`. */
  readonly ending?: readonly string[];
}

/** A whole Vitest file that plays the script, to be saved beside the game's rules. */
export function testOf(script: Script, { title, hasContent = false, ending = [] }: TestOptions): string {
  return testFile(title, hasContent, [...linesOf(script, "match", hasContent, "ok"), ...ending]);
}

export function testFile(title: string, hasContent: boolean, body: readonly string[]): string {
  const uses = (word: string): boolean => body.some((line) => line.includes(word));
  const tools = CHECK_TOOLS.filter((name) => uses(`${name}(`));
  return [
    ...(tools.length > 0 ? [`import { ${tools.join(", ")} } from "@orrery/match/check";`] : []),
    ...(uses("new Trial(") ? ['import { Trial } from "@orrery/match/rules";'] : []),
    `import { ${uses("expect(") ? "expect, " : ""}test } from "vitest";`,
    ...(hasContent ? ['import { content } from "../seeds/content.ts";'] : []),
    'import { game } from "./game.ts";',
    "",
    `test(${JSON.stringify(title)}, () => {`,
    ...body.map((line) => line && `  ${line}`),
    "});",
    "",
  ].join("\n");
}

/** Opens a trial called `name`, and plays the steps. `answer` is what each move is expected to be given, if anything. */
export function linesOf(script: Script, name: string, hasContent: boolean, answer?: "ok"): string[] {
  const { seats, seed, settings, log, rig, steps } = script;
  const chosen = literal(settings ?? {});
  const options = [
    ...(log ? ["log"] : [`seats: ${seats}`, ...(chosen === "{}" ? [] : [`settings: ${chosen}`])]),
    `seed: ${seed}`,
    ...(hasContent ? ["content"] : []),
    ...(rig ? [`rig: ${literal(rig)}`] : []),
  ];
  return [
    ...(log ? ["const log = [", ...log.map((event) => `  ${literal(event)},`), "];"] : []),
    `const ${name} = new Trial(game, { ${options.join(", ")} });`,
    ...withLoops(steps.map((step) => lineOf(step, name, answer))),
  ];
}

function withLoops(lines: readonly string[]): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.flatMap(({ line, count }) =>
    count > 2 ? [`for (let step = 0; step < ${count}; step++) ${line}`] : Array(count).fill(line),
  );
}

function lineOf(step: Step, name: string, answer: "ok" | undefined): string {
  if (step.kind === "timeOut") return `${name}.timeOut();`;
  const call = step.kind === "bot" ? `playBot(${step.seat})` : `play(${step.seat}, ${literal(step.move)})`;
  return answer ? `expect(${name}.${call}).toBe("${answer}");` : `${name}.${call};`;
}
