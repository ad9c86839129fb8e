import type { EventCodec } from "./event-codec.ts";

/** One version of the rules of a kind of stream. */
export interface Ruleset<Rules> {
  /** Of the code. A snapshot is loaded only by the code that saved it. */
  readonly hash: string;
  readonly rules: Rules;
  readonly codec: EventCodec;
}

/** Says which rules each stream of a kind follows. */
export interface Rulebook<Rules> {
  readonly latest: Ruleset<Rules>;
  /** Whether a stream keeps the rules that it began with. */
  readonly isPinned: boolean;
  of(stream: string, version: number): Promise<Ruleset<Rules>>;
  /** Any release's. What 0.1.0 began has an empty hash, and keeps the first rules that this database met. */
  byHash(hash: string): Promise<Ruleset<Rules>>;
}

/** For long-lived streams, such as accounts, which always follow today's code. */
export function unpinnedRulebook<Rules>(latest: Ruleset<Rules>): Rulebook<Rules> {
  return { latest, isPinned: false, of: async () => latest, byHash: async () => latest };
}
