interface Loaded<Line> {
  /** Newest first. */
  readonly lines: readonly Line[];
  readonly nextPageToken: string;
}

/**
 * Several services' histories as one, newest first. It stops where the first of them has more to give, since a line
 * past that point might have an unfetched one before it.
 */
export function merge<Line extends { atMs: number }>(histories: readonly Loaded<Line>[]): Line[] {
  const horizonMs = horizonOf(histories);
  return histories
    .flatMap(({ lines }) => lines.filter(({ atMs }) => atMs >= horizonMs))
    .sort((one, other) => other.atMs - one.atMs);
}

/** Whether this one's next page is what holds the merged history back. */
export function holdsBack(history: Loaded<{ atMs: number }>, all: readonly Loaded<{ atMs: number }>[]): boolean {
  return history.nextPageToken !== "" && horizonOf([history]) === horizonOf(all);
}

function horizonOf(histories: readonly Loaded<{ atMs: number }>[]): number {
  return Math.max(0, ...histories.map(({ lines, nextPageToken }) => (nextPageToken ? (lines.at(-1)?.atMs ?? 0) : 0)));
}
