import { type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload and is shared between tabs. Where storage is blocked it lasts as long as the page. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `orrery.${name}`;
  const read = (): Value => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? initial;
  const state = signal(read());
  let known = state.peek();
  state.subscribe((value) => {
    if (value === known) return;
    known = value;
    attempt(() => localStorage.setItem(key, JSON.stringify(value ?? null)));
  });
  addEventListener("storage", (event) => {
    if (event.key !== key && event.key !== null) return;
    known = read();
    state.value = known;
  });
  return state;
}

/** It reaches those of screens that this page has never loaded. A signal that exists keeps its value. */
export function eraseStored(namePrefix: string): void {
  attempt(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(`orrery.${namePrefix}`)) localStorage.removeItem(key);
  });
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
