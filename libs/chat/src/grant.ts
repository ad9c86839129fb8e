/** One channel that a player may read. */
export interface Grant {
  readonly channel: string;
  readonly canPost: boolean;
  /** What their lines may be signed with instead of their id. `[""]` makes them unsigned. */
  readonly signatures?: readonly string[];
  /** Hides what was said before they joined the channel. */
  readonly fromMs?: number;
}
