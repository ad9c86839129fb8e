/** Bounds an `LRUCache` by its entries. Its own `max` would take the memory for all of them at the start. */
export function atMost(entries: number): { maxSize: number; sizeCalculation: () => number } {
  return { maxSize: entries, sizeCalculation: () => 1 };
}
