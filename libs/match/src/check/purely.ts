export class Impurity extends Error {}

const refusing = (name: string, instead: string) => (): never => {
  throw new Impurity(`A rule called ${name}. Use the ${instead} that the rule is given`);
};

/** Runs rules with no clock and no chance but their own: one that reaches for another throws where it does so. */
export function purely<Result>(run: () => Result): Result {
  const now = refusing("Date", "`nowMs`");
  const date = new Proxy(Date, {
    apply: now,
    construct: (target, given) => (given.length > 0 ? Reflect.construct(target, given) : now()),
    get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
  });
  const traps: [owner: object, key: string, trap: unknown][] = [
    [globalThis, "Date", date],
    [performance, "now", refusing("performance.now", "`nowMs`")],
    [Math, "random", refusing("Math.random", "`random`")],
    [crypto, "getRandomValues", refusing("crypto.getRandomValues", "`random`")],
    [crypto, "randomUUID", refusing("crypto.randomUUID", "`random`")],
  ];
  const originals = traps.map(([owner, key]) => [owner, key, Reflect.get(owner, key)] as const);
  for (const [owner, key, trap] of traps) Reflect.set(owner, key, trap);
  try {
    return run();
  } finally {
    for (const [owner, key, original] of originals) Reflect.set(owner, key, original);
  }
}
