/** What a game's `test/traces.ts` exports. A trace that ends in "started" calls for one that ends in "ended". */
export interface Traces {
  /** The traces that each confirmed command must have left in a log, by `Service.method`. */
  readonly expected: Record<string, (request, answer, playerId: string) => string[]>;
  /** The traces that each event is, by its kind of stream and its type. `memo` lasts for the stream. */
  readonly found: Record<string, Record<string, (id: string, data: Uint8Array, memo) => string[]>>;
}
