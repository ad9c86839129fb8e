import { profile, storedUntilSignOut } from "#kit";

export interface ByWorld<Value> {
  get(worldId: string): Value | undefined;
  set(worldId: string, value: Value | undefined): void;
}

/** Something that this device remembers of each world, until the player signs out. Reading it in a component follows it. */
export function storedByWorld<Value>(name: string): ByWorld<Value> {
  const all = storedUntilSignOut<Readonly<Record<string, Value | undefined>>>(`territory.worlds.${name}`, {});
  const keyOf = (worldId: string): string => `${profile.value?.playerId} ${worldId}`;
  return {
    get: (worldId) => all.value[keyOf(worldId)],
    set(worldId, value) {
      all.value = { ...all.peek(), [keyOf(worldId)]: value };
    },
  };
}
