export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function quantileOf(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))] ?? 0;
}

/** Counted from the middle. Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((one, other) => one - other);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
}

export function rankCorrelationOf(ones: readonly number[], others: readonly number[]): number {
  const [x, y] = [ranksOf(ones), ranksOf(others)];
  const product = (left: number[], right: number[]): number => meanOf(left.map((rank, at) => rank * (right[at] ?? 0)));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}
