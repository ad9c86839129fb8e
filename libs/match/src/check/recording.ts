import { existsSync, readFileSync } from "node:fs";
import { encode } from "@orrery/protocol";
import { literal } from "../rules/trial/literal.ts";
import type { AnyTrial } from "../rules/trial/trial.ts";
import { breaksOf, type Outline, outlineOf } from "./outline.ts";
import type { Subject } from "./subject.ts";

/** What a game was like when it last passed. */
export interface Recording extends Outline {
  /** The fields of a view that `sees` hid, with commas between. */
  readonly hidden: string;
  /** The first events of each type that a match stored, and how each read. */
  readonly match: readonly { readonly type: string; readonly stored: string; readonly read: string }[];
}

/** In a game's service. */
export const RECORDING_FILE = "test/recording.json";
const EVENTS_OF_A_TYPE = 2;

export function readRecording(file: string | URL): Recording | undefined {
  if (!existsSync(file)) return undefined;
  const recording = JSON.parse(readFileSync(file, "utf8"));
  const { roots, types, hidden, match } = recording ?? {};
  if (!roots || !types || typeof hidden !== "string" || !Array.isArray(match))
    throw new Error("It is not a recording.");
  return recording;
}

export function record({ game, contract }: Subject, { events }: AnyTrial, hidden: readonly string[]): Recording {
  const counts = new Map<string, number>();
  const match = events.flatMap(({ type, ...fields }) => {
    const codec = game.events[type];
    counts.set(type, (counts.get(type) ?? 0) + 1);
    if (!codec || !contract.events[type] || (counts.get(type) as number) > EVENTS_OF_A_TYPE) return [];
    return [{ type, stored: Buffer.from(encode(codec, fields)).toString("base64"), read: literal(fields) }];
  });
  return { ...outlineOf(contract), hidden: hidden.toSorted().join(", "), match };
}

export function hiddenIn({ hidden }: Recording): string[] {
  return hidden ? hidden.split(", ") : [];
}

/** Why the contract no longer fits the recording, if it does not. */
export function contractProblem({ game, contract }: Subject, recording: Recording): string | undefined {
  const breaks = breaksOf(recording, contract);
  if (breaks.length === 0) return undefined;
  const misread = recording.match.flatMap(({ type, stored, read }) => {
    let now: string;
    try {
      now = literal(game.events[type]?.decode(new Uint8Array(Buffer.from(stored, "base64"))));
    } catch {
      now = "an error";
    }
    const isBroken = type in game.events && now !== read && breaks.some((each) => each.startsWith(`${type}.`));
    return isBroken ? [`The recorded ${type} ${read} now reads as ${now}`] : [];
  });
  return `The contract breaks recorded matches: ${[...breaks, ...misread.slice(0, 1)].join(". ")}`;
}
