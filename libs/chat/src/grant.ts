/** One channel that a player may read. */
export interface Grant {
  readonly channel: string;
  readonly canPost: boolean;
  /** What their lines may be signed with instead of their id. `[""]` makes them unsigned. */
  readonly signatures?: readonly string[];
  /**
   * Everyone who could be behind a signed line, by what all readers know: the people at the table. A reader who may not
   * hear one of them is sent no signed line, since sending some would tell who wrote which. By default it is anybody.
   */
  readonly writerIds?: readonly string[];
  /** Hides what was said before they joined the channel. */
  readonly fromMs?: number;
}
