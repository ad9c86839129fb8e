import type { Script } from "../rules/trial/script.ts";
import { linesOf, testFile } from "../rules/trial/script-test.ts";
import { type FaultKind, type Finding, TITLES } from "./finding.ts";
import { RECORDING_FILE } from "./recording.ts";
import type { Subject } from "./subject.ts";

export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  /** The game's own `file:line`, where a rule threw. */
  readonly place?: string | undefined;
  /** The shortest match found that shows it. A fault with none is a change since the recording. */
  readonly script?: Script;
  /** A Vitest file that fails until the fault is mended, to be saved beside the rules. */
  readonly test: string;
}

/** No move is expected to be accepted, since the cure may be to refuse one. */
export function faultOf({ content }: Subject, { kind, message, place, script, twin, ending }: Finding): Fault {
  const hasContent = content !== undefined;
  const played = [
    ...linesOf(script, "match", hasContent),
    ...(twin ? ["", ...linesOf(twin, "twin", hasContent), ""] : []),
  ];
  const isPure = kind === "nondeterministic" && !twin;
  const body = [...played, ...ending];
  const test = testFile(
    TITLES[kind],
    hasContent,
    isPure ? ["purely(() => {", ...body.map((line) => `  ${line}`), "});"] : body,
  );
  return { kind, message: sentence(message), place, script, test };
}

export function changeFault({ content }: Subject, kind: FaultKind, message: string): Fault {
  const hasContent = content !== undefined;
  const test = testFile(TITLES[kind], hasContent, [
    `const recording = readRecording(new URL("../../${RECORDING_FILE}", import.meta.url));`,
    `expect(checkGame(game, { ${hasContent ? "content, " : ""}recording }).fault?.message).toBeUndefined();`,
  ]);
  return { kind, message: sentence(message), test };
}

function sentence(message: string): string {
  return /[.!?]$/.test(message) ? message : `${message}.`;
}
