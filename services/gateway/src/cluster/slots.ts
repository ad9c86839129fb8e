/**
 * Holds values under small ids, which it uses again. A busy `Map` would do, but V8 links each of its outgrown tables to
 * the next, so what was deleted from it long ago still outlives the quick collections.
 */
export class Slots<Value> {
  readonly #values: (Value | undefined)[] = [];
  readonly #freeIds: number[] = [];

  get size(): number {
    return this.#values.length - this.#freeIds.length;
  }

  put(value: Value): number {
    const id = this.#freeIds.pop() ?? this.#values.length;
    this.#values[id] = value;
    return id;
  }

  take(id: number): Value | undefined {
    const value = this.#values[id];
    if (value === undefined) return undefined;
    this.#values[id] = undefined;
    this.#freeIds.push(id);
    return value;
  }

  takeAll(): Value[] {
    this.#freeIds.length = 0;
    return this.#values.splice(0).filter((value) => value !== undefined);
  }
}
