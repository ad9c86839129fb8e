/** The value below which this share of them lie, as in 0.99. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median of each number, however deep, in runs of the same shape. */
export function medians<Run>(runs: readonly Run[]): Run {
  const [first] = runs;
  if (typeof first === "number") return median(runs as number[]) as Run;
  if (typeof first !== "object" || first === null) return first;
  return Object.fromEntries(Object.keys(first).map((key) => [key, medians(runs.map((run) => run[key]))])) as Run;
}

export function rounded(value: number, decimals = 0): number {
  return Number(value.toFixed(decimals));
}
