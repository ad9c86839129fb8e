import { SetImported } from "@orrery/protocol/battle/v1/events";
import { accept, type Decider, type MessageOf, refuse } from "@orrery/rules";

export const MAX_SETS = 50;

export const SHELF_EVENTS = { SetImported };
export type ShelfEvent = MessageOf<typeof SHELF_EVENTS>;
export type ShelfCommand = { readonly type: "ImportSet" } & SetImported;
export type Shelf = readonly SetImported[];

/** The imported sets, newest first. */
export const shelfRules: Decider<Shelf, ShelfCommand, ShelfEvent> = {
  initial: [],
  decide(shelf, { setId, hash }) {
    if (shelf.length >= MAX_SETS && !shelf.some((set) => set.setId === setId)) {
      return refuse("too_many_sets", `There are already ${MAX_SETS} sets. Import under the name of one to replace it.`);
    }
    return accept({ type: "SetImported", setId, hash });
  },
  evolve: (shelf, { setId, hash }) => [{ setId, hash }, ...shelf.filter((set) => set.setId !== setId)],
};
