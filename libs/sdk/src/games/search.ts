import { RefusalError } from "@orrery/protocol";
import { QueueServiceDefinition as Queue, type Ticket } from "@orrery/protocol/lobby/v1/queue";
import { follow, type Live, type LiveState, live } from "../live.ts";
import { createStore } from "../store.ts";
import { followRoom, type GameLink, type Room } from "./room.ts";

export interface SearchState extends LiveState {
  /** Undefined until it arrives, and once the search is over. */
  readonly ticket: Ticket | undefined;
}

/** A player is seated only while something subscribes to their search, as `found` does. */
export interface Search<View, Move, Settings> extends Live<SearchState> {
  /** The room, whose match is starting. Rejects with `not_queued` if the search ends without one. */
  found(): Promise<Room<View, Move, Settings>>;
  /** Lets bots fill the table. */
  acceptBots(): Promise<void>;
  /** Rejects with `match_found` if it comes too late. */
  leave(): Promise<void>;
}

export async function search<View, Move, Settings>(
  link: GameLink<View, Move, Settings>,
  game: string,
  withPlayerIds: readonly string[],
): Promise<Search<View, Move, Settings>> {
  const { client } = link;
  await client.call(Queue, "joinQueue", { game, withPlayerIds: [...withPlayerIds] });
  const view = follow(client, Queue, "getTicket", {});
  function current(): SearchState {
    const { value, ...state } = view.getSnapshot();
    // A search for another game has taken its place.
    return { ...state, ticket: value?.ticket?.game === game ? value.ticket : undefined };
  }
  const state = live(createStore(current(), (set) => view.subscribe(() => set(current()))));

  return {
    ...state,
    async found() {
      const { ticket } = await state.until(({ ticket, problem }) => !problem && (!ticket || ticket.room));
      if (!ticket?.room) throw new RefusalError("not_queued", "The search ended without a match.");
      return followRoom(link, ticket.room);
    },
    acceptBots: async () => void (await client.call(Queue, "acceptBots", {})),
    leave: async () => void (await client.call(Queue, "leaveQueue", {})),
  };
}
