import { type Codec, encodeFields, RefusalError } from "@orrery/protocol";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { MethodName, OrreryClient, Request } from "../client.ts";
import { follow, type Live } from "../live.ts";
import type { SessionState } from "../session.ts";
import type { Store } from "../store.ts";
import type { MatchContract } from "./contract.ts";
import type { Fields, Match } from "./match.ts";
import { followRoomMatch } from "./room-match.ts";
import { followRoomState, matchIdOf, type RoomState } from "./room-state.ts";

export interface RoomChanges<Settings> {
  readonly seats?: number;
  readonly isPublic?: boolean;
  /** A field that is left out stays as it is. */
  readonly settings?: Fields<Settings>;
}

/** To subscribe to a room, or to its match, shows the player as present. */
export interface Room<View, Move, Settings> extends Live<RoomState<Settings>> {
  readonly roomId: string;
  /** What the others join by. */
  readonly code: string;
  /** The match under way, or else the last one. It moves on to each new match by itself. */
  readonly match: Match<View, Move>;
  setReady(ready?: boolean): Promise<void>;
  setSeated(seated: boolean): Promise<void>;
  leave(): Promise<void>;
  /** Asks for another match, and resolves when it has begun. The host's starts it once the others have asked too. */
  rematch(): Promise<void>;
  /** This and the rest are for the host. */
  configure(changes: RoomChanges<Settings>): Promise<void>;
  addBots(count?: number): Promise<void>;
  remove(playerId: string): Promise<void>;
  /** Resolves once the match has begun, or rejects with the game's reason. `force` waits for nobody to be ready. */
  start(options?: { readonly force?: boolean }): Promise<void>;
}

export interface GameLink<View, Move, Settings> {
  readonly client: OrreryClient;
  readonly session: Store<SessionState>;
  readonly service: MatchContract<View, Move>;
  readonly settings: Codec<Settings>;
}

export function followRoom<View, Move, Settings>(
  { client, session, service, settings: codec }: GameLink<View, Move, Settings>,
  { roomId, code }: { readonly roomId: string; readonly code: string },
): Room<View, Move, Settings> {
  const state = followRoomState(client, session, roomId, codec);
  let configured: Promise<unknown> = Promise.resolve();
  let rematch: Promise<void> | undefined;

  async function send<Name extends MethodName<typeof Lobby>>(
    name: Name,
    fields: Request<typeof Lobby, Name>,
  ): Promise<void> {
    await client.call(Lobby, name, { ...(fields as object), roomId } as Request<typeof Lobby, Name>);
  }

  async function configure({ settings: changed, ...rest }: RoomChanges<Settings>): Promise<void> {
    if (!changed) return send("configureRoom", rest);
    const { room } = await client.call(Lobby, "getRoom", { roomId });
    const merged = Object.assign({}, codec.decode(room?.settings ?? new Uint8Array()), changed);
    await send("configureRoom", { ...rest, settings: encodeFields(codec, merged as never) });
  }

  async function start({ force = false } = {}): Promise<void> {
    const { matchId } = await client.call(Lobby, "startMatch", { roomId, force });
    // Only a watch that begins after the answer is sure not to show the room as it was before.
    const after = follow(client, Lobby, "getRoom", { roomId });
    const room = (await after.until(({ value }) => value && value.room?.phase !== Phase.STARTING)).value?.room;
    if (matchIdOf(room) !== matchId && room?.problem) throw RefusalError.from(room.problem);
    await state.until((now) => now.matchId === matchIdOf(room));
  }

  async function playAgain(): Promise<void> {
    // The room hears of a match's end a moment after its players do.
    const { matchId, me } = await state.until(({ phase }) => phase === "waiting");
    if (me?.seated) await send("setReady", { ready: true });
    const next = await state.until((now) => now.canStart || now.matchId !== matchId);
    if (next.matchId === matchId) await start();
  }

  return {
    ...state,
    ...{ roomId, code, start },
    match: followRoomMatch(client, service, state),
    setReady: (ready = true) => send("setReady", { ready }),
    setSeated: (seated) => send("setSeated", { seated }),
    leave: () => send("leaveRoom", {}),
    addBots: (count = 1) => send("addBots", { count }),
    remove: (playerId) => send("removeMember", { playerId }),
    configure(changes) {
      // One at a time, since each change is laid over what the last one left.
      const done = configured.then(() => configure(changes));
      configured = done.catch(() => {});
      return done;
    },
    rematch() {
      rematch ??= playAgain().finally(() => {
        rematch = undefined;
      });
      return rematch;
    },
  };
}
