import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BotFault } from "@orrery/rules";
import { literal } from "../rules/trial/literal.ts";
import type { Script } from "../rules/trial/script.ts";
import { Impurity } from "./purely.ts";

export const TITLES = {
  throws: "no rule throws",
  mutates: "no rule changes its arguments",
  nondeterministic: "the same seed and moves give the same match",
  unstorable: "every event can be stored",
  unsendable: "every view can be sent",
  endless: "the match can end",
  refused: "the moves of bots and of legalMoves are accepted",
  contract: "the contract still reads recorded matches",
  leak: "nobody learns another's secret",
} as const;

export type FaultKind = keyof typeof TITLES;

/** A fault, and a match that shows it. */
export interface Finding {
  readonly kind: FaultKind;
  readonly message: string;
  /** The game's own `file:line`. */
  readonly place?: string | undefined;
  readonly script: Script;
  /** A second match, which the test plays as `twin`. */
  readonly twin?: Script;
  /** The test's last lines. */
  readonly ending: readonly string[];
  /** Looks for the same fault in a match with fewer steps or another table. */
  again(script: Script): Finding | undefined;
}

const SIGNS: [FaultKind, RegExp][] = [
  ["mutates", /read.only property|not extensible|Cannot (delete|redefine) property|changed a collection/],
  ["unstorable", /^The log cannot store/],
  ["endless", /nobody is to move|has no legal move/],
];

export function explain(error: unknown): Pick<Finding, "kind" | "message" | "place"> {
  if (error instanceof BotFault) {
    if (typeof error.cause !== "string") return explain(error.cause);
    return {
      kind: "refused",
      message: `Seat ${error.seat}'s bot played ${literal(error.move)}, and got ${error.cause}`,
    };
  }
  if (!(error instanceof Error)) return { kind: "throws", message: `A rule threw ${literal(error)}` };
  const kind = error instanceof Impurity ? "nondeterministic" : SIGNS.find(([, sign]) => sign.test(error.message))?.[0];
  const lead = kind === "mutates" ? "A rule changed what it was given: " : kind ? "" : "A rule threw: ";
  return { kind: kind ?? "throws", message: lead + error.message, place: placeOf(error) };
}

const LIBS = join(import.meta.dirname, "../../..");
const KIT = ["match", "rules", "protocol"].map((name) => join(LIBS, name, "/"));

/** The innermost call in the game's own code. Whatever lies beyond the checker's calls is only its caller. */
function placeOf({ stack = "" }: Error): string | undefined {
  for (const [, named = "", line] of stack.matchAll(/^\s+at (?:.*? \()?((?:file:\/\/)?\/.*?):(\d+):\d+\)?$/gm)) {
    const file = named.startsWith("file:") ? fileURLToPath(named) : named;
    const isKits = KIT.some((folder) => file.startsWith(folder)) && !file.includes(".test.");
    if (!isKits && !/\/(node_modules|\.orrery)\//.test(file)) return `${file}:${line}`;
    if (/\/check\/(examine|play)\.\w+$/.test(file)) return undefined;
  }
  return undefined;
}
