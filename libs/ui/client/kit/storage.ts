import { inheritFromRoot, pageUrl, storagePrefix } from "@orrery/sdk";
import { type Signal, signal } from "@preact/signals";

const PREFIX = storagePrefix(pageUrl());
attempt(() => inheritFromRoot(localStorage, PREFIX));

/** Installations under different paths of one site share its storage, so each has keys of its own. */
export function storageKey(name: string): string {
  return PREFIX + name;
}

/** A signal that outlives a reload and is shared between tabs. Where storage is blocked it lasts as long as the page. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = storageKey(name);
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
      if (key.startsWith(storageKey(namePrefix))) localStorage.removeItem(key);
  });
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
