/** A kind of game for the simulation. */
export interface Format {
  /** The players on each side. */
  readonly sides: readonly number[];
  /** What the rules give the first side, in standard deviations of skill. */
  readonly edge: number;
}

export const FORMATS = {
  duel: { sides: [1, 1], edge: 0 },
  teams: { sides: [2, 2], edge: 0 },
  "free-for-all": { sides: [1, 1, 1, 1], edge: 0 },
  camps: { sides: [2, 6], edge: 0.5 },
} as const satisfies Record<string, Format>;
