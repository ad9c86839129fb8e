export function eachOf<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

export function sumOf(record: Record<string, number>): number {
  return Object.values(record).reduce((sum, each) => sum + each, 0);
}
