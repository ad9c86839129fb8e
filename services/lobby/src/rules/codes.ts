import { CodeClaimed } from "@orrery/protocol/lobby/v1/events";
import { accept, type Decider, type MessageOf, type Random, refuse } from "@orrery/rules";

/** No digit, so no change of keyboard. No vowel, so no word. No L or Q, which pass for I and O. */
export const CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ";
/** What a reader may still take one of them for. */
const MISREAD: Readonly<Record<string, string>> = { 2: "Z", 5: "S", 6: "G", 8: "B", U: "V" };
const CODE = new RegExp(`^[${CODE_LETTERS}]{1,12}$`);
const MAX_TYPED_LENGTH = 64;

export function drawCode(random: Random, length: number): string {
  return Array.from({ length }, () => random.pick([...CODE_LETTERS])).join("");
}

/** The code that someone meant, or undefined when it cannot be one. */
export function readCode(typed: string): string | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const letters = typed
    .normalize("NFKC")
    .replace(/[\s\p{Dash}\p{Cf}]/gu, "")
    .toUpperCase();
  const code = Array.from(letters, (letter) => MISREAD[letter] ?? letter).join("");
  return CODE.test(code) ? code : undefined;
}

export const codeEvents = { CodeClaimed };
export type CodeEvent = MessageOf<typeof codeEvents>;

export interface ClaimCode {
  readonly roomId: string;
  /** The holder that the claimant found to be finished with it. */
  readonly replacing: string;
}

/** One stream for each code, so of two rooms that draw it together only one gets it. */
export const codeHolder: Decider<CodeClaimed, ClaimCode, CodeEvent> = {
  initial: { roomId: "", atMs: 0 },
  decide(holder, { roomId, replacing }, { nowMs }) {
    if (holder.roomId !== replacing && holder.roomId !== roomId)
      return refuse("code_taken", "Another room has this code.");
    return accept({ type: "CodeClaimed", roomId, atMs: nowMs });
  },
  evolve: (_, { roomId, atMs }) => ({ roomId, atMs }),
};
