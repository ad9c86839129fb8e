import type { StepKind } from "@orrery/protocol/deduction/v1/play";
import { periodName } from "../words/terms.ts";

/** By night and by day, in their order, under names such as "Night 2". */
export function byPeriod<Item>(
  items: readonly Item[],
  when: (item: Item) => [kind: StepKind, day: number],
): [string, Item[]][] {
  const periods = new Map<string, Item[]>();
  for (const item of items) {
    const name = periodName(...when(item));
    periods.set(name, [...(periods.get(name) ?? []), item]);
  }
  return [...periods];
}
