import type { Signal } from "@preact/signals";
import { clear, createStore, get, set } from "idb-keyval";
import { eraseStored, storageKey, stored } from "../storage.ts";
import { profile, token } from "./session.ts";

const shelf = createStore(storageKey("kept").replace(/\.kept$/, "-kept"), "answers");
/** Spares a screen that is shown again the wait for the disk, and stands in for it where storage is blocked. */
const inMemory = new Map<string, unknown>();
const MAX_IN_MEMORY = 40;
const PERSONAL = "personal.";
const resets: (() => void)[] = [];

function own(key: string): string {
  return `${profile.peek()?.playerId} ${key}`;
}

/** Keeps something that the server sent on this device, until its player signs out. False when there is no room. */
export async function keep(key: string, value: unknown): Promise<boolean> {
  if (!profile.peek()) return false;
  inMemory.delete(own(key));
  inMemory.set(own(key), value);
  for (const old of [...inMemory.keys()].slice(0, -MAX_IN_MEMORY)) inMemory.delete(old);
  try {
    await set(own(key), value, shelf);
    return true;
  } catch {
    return false;
  }
}

export async function kept<Value>(key: string): Promise<Value | undefined> {
  try {
    return (inMemory.get(own(key)) as Value | undefined) ?? (await get<Value>(own(key), shelf));
  } catch {
    return undefined;
  }
}

/** Like `stored`, for what is the player's and not the device's. */
export function storedUntilSignOut<Value>(name: string, initial: Value): Signal<Value> {
  const state = stored(PERSONAL + name, initial);
  resets.push(() => {
    state.value = initial;
  });
  return state;
}

// The next player on a shared phone finds nothing of the last one's.
let wasSignedIn = false;
token.subscribe(async (current) => {
  const hasLeft = wasSignedIn && !current;
  wasSignedIn = current !== "";
  if (!hasLeft) return;
  for (const reset of resets) reset();
  eraseStored(PERSONAL);
  inMemory.clear();
  await Promise.resolve()
    .then(() => clear(shelf))
    .catch(() => {});
});
