import { differences, leavesOf } from "../leaves.ts";
import { seatsUpTo } from "../subject.ts";
import { viewOf } from "./sight.ts";
import type { Original } from "./twins.ts";

const POSITIONS_OF_A_MATCH = 12;

/** Notes which fields of the view are kept from somebody, over many matches. */
export class HiddenFields {
  /** In how many matches `sees` hid each. */
  readonly #masked = new Map<string, number>();
  readonly #private = new Set<string>();
  readonly #filled = new Set<string>();
  #matches = 0;

  add({ subject, script, positions }: Original): void {
    const masked = new Set<string>();
    const stride = Math.ceil(positions.length / POSITIONS_OF_A_MATCH);
    for (const match of positions.filter((_, at) => at < 2 || (at + this.#matches) % stride === 0)) {
      const first = viewOf(subject, match, 0);
      for (const { field, value } of leavesOf(first)) if (value) this.#filled.add(field);
      for (const seat of [...seatsUpTo(script.seats), "spectator" as const]) {
        const view = viewOf(subject, match, seat);
        for (const { field } of differences(view, viewOf(subject, match, seat, true))) masked.add(field);
        if (seat === "spectator") continue;
        for (const { field } of differences(view, first)) this.#private.add(field);
      }
    }
    for (const field of masked) this.#masked.set(field, (this.#masked.get(field) ?? 0) + 1);
    this.#matches++;
  }

  /** Those that are not the same for every viewer. */
  get all(): string[] {
    return [...new Set([...this.#masked.keys(), ...this.#private])].sort();
  }

  /** Those that `sees` hid in most matches, and so will in any other run. */
  get usual(): string[] {
    return [...this.#masked].flatMap(([field, count]) => (count > this.#matches / 2 ? [field] : []));
  }

  isPublic(field: string): boolean {
    return this.#filled.has(field) && !this.all.includes(field);
  }
}
