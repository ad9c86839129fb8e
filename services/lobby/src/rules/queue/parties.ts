/** One waiting player. */
export interface Waiting {
  readonly playerId: string;
  /** Sorted, with their own. */
  readonly partyIds: readonly string[];
  readonly rating: number;
  readonly isLasting: boolean;
  readonly acceptsBots: boolean;
  readonly sinceMs: number;
}

/** Players who sit together or not at all. */
export interface Party extends Omit<Waiting, "playerId" | "partyIds"> {
  readonly playerIds: readonly string[];
}

/** Those whose members are all there, the longest waiting first. */
export function wholeParties(waiting: readonly Waiting[]): Party[] {
  const parties: Party[] = [];
  for (const members of Map.groupBy(waiting, ({ partyIds }) => partyIds.join()).values()) {
    if (members.length !== members[0]?.partyIds.length) continue;
    parties.push({
      playerIds: members.map(({ playerId }) => playerId),
      rating: members.reduce((sum, { rating }) => sum + rating, 0) / members.length,
      isLasting: members.every(({ isLasting }) => isLasting),
      acceptsBots: members.some(({ acceptsBots }) => acceptsBots),
      sinceMs: Math.max(...members.map(({ sinceMs }) => sinceMs)),
    });
  }
  return parties.sort((one, other) => one.sinceMs - other.sinceMs);
}
