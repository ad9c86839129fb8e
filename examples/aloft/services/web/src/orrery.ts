// All that ties these pages to Orrery: a client, the game's typed handle, and a hook for any of their stores.
import { type Move, Settings, type View } from "@orrery/protocol/aloft/v1/game";
import { AloftServiceDefinition } from "@orrery/protocol/aloft/v1/service";
import { createOrrery, type Room, type Store } from "@orrery/sdk";
import { useSyncExternalStore } from "react";

export const orrery = createOrrery();
export const aloft = orrery.game(AloftServiceDefinition, { settings: Settings });
export type AloftRoom = Room<View, Move, Settings>;

export function useStore<Value>({ subscribe, getSnapshot }: Store<Value>): Value {
  return useSyncExternalStore(subscribe, getSnapshot);
}
