/** For what the rules guarantee and the types cannot: a seat that exists, or a field that every event sets. */
export function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A value that the rules of Lycantyr guarantee is missing");
  return value;
}

/** Each value with how often it occurs, most frequent first, and otherwise in ascending order. */
export function ranked<Value extends number | string>(values: readonly Value[]): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([one, many], [other, more]) => more - many || (one < other ? -1 : 1));
}

export function mostFrequent<Value extends number | string>(values: readonly Value[]): Value[] {
  const ranking = ranked(values);
  return ranking.filter(([, count]) => count === ranking[0]?.[1]).map(([value]) => value);
}

export function allDifferent(values: readonly unknown[]): boolean {
  return values.every((value, index) => values.indexOf(value) === index);
}
