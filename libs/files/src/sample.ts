const BEYOND_ASCII = /\P{ASCII}/u;

/** At most `size` items, in their order. Those that a wrong encoding would change are taken first. */
export function sampleOf<Item>(items: readonly Item[], size: number, textOf: (item: Item) => string): Item[] {
  const telling = items.filter((item) => BEYOND_ASCII.test(textOf(item))).slice(0, size);
  const chosen = new Set(telling);
  for (const item of items) if (chosen.size < size) chosen.add(item);
  return items.filter((item) => chosen.delete(item));
}
