import {
  type Friend as FriendEntry,
  type FriendRecord,
  type Invitation as InvitationEntry,
  FriendsServiceDefinition as Service,
  type Switches,
} from "@orrery/protocol/lobby/v1/friends";
import type { OrreryClient } from "./client.ts";
import { type Player, Roster } from "./games/players.ts";
import { follow, type Live, type LiveState, live } from "./live.ts";
import { createStore } from "./store.ts";

export interface Friend extends Player, Omit<FriendEntry, "playerId"> {}

export interface Invitation extends InvitationEntry {
  readonly from: Player;
}

export interface FriendsState extends LiveState {
  /** What the operator allows. Undefined until it arrives. */
  readonly switches: Switches | undefined;
  readonly friends: readonly Friend[];
  /** Who has asked to be the player's friend, and whom the player has asked. */
  readonly askers: readonly Player[];
  readonly asked: readonly Player[];
  readonly blocked: readonly Player[];
  /** To accept one, join the room of its `code`. */
  readonly invitations: readonly Invitation[];
}

/** To subscribe shows the player as online to their friends. */
export interface Friends extends Live<FriendsState> {
  /** The player's own, to share. */
  code(): Promise<string>;
  resetCode(): Promise<void>;
  /** Asks or accepts, and says whether the two are now friends. An id does for an asker, or someone met in play. */
  add(who: { readonly code: string } | { readonly playerId: string }): Promise<boolean>;
  /** Also declines a request, or takes one back. */
  remove(playerId: string): Promise<void>;
  setBlocked(playerId: string, blocked: boolean): Promise<void>;
  invite(playerId: string, room: { readonly roomId: string }): Promise<void>;
  decline(invitation: Pick<Invitation, "fromPlayerId">): Promise<void>;
  records(): Promise<FriendRecord[]>;
}

export function followFriends(client: OrreryClient): Friends {
  const view = follow(client, Service, "getFriends", {});
  const roster = new Roster(client.names);

  function playerIds(): string[] {
    const { friends = [], askerIds = [], askedIds = [], blockedIds = [] } = view.getSnapshot().value ?? {};
    return [...friends.map(({ playerId }) => playerId), ...askerIds, ...askedIds, ...blockedIds];
  }

  function state(): FriendsState {
    const { value, ...freshness } = view.getSnapshot();
    const players = new Map(roster.players(playerIds()).map((player) => [player.playerId, player]));
    const named = (playerId: string): Player => players.get(playerId) as Player;
    return {
      ...freshness,
      switches: value?.switches,
      friends: value?.friends.map((friend) => ({ ...named(friend.playerId), ...friend })) ?? [],
      askers: value?.askerIds.map(named) ?? [],
      asked: value?.askedIds.map(named) ?? [],
      blocked: value?.blockedIds.map(named) ?? [],
      invitations: value?.invitations.map((each) => ({ ...each, from: named(each.fromPlayerId) })) ?? [],
    };
  }

  const store = createStore(state(), (set) =>
    view.subscribe(({ isStale, problem }) => {
      set(state());
      if (!isStale && !problem) void roster.load(playerIds()).then((hasChanged) => hasChanged && set(state()));
    }),
  );
  return {
    ...live(store),
    code: async () => (await client.call(Service, "getFriendCode", {})).code,
    resetCode: async () => void (await client.call(Service, "resetFriendCode", {})),
    add: async (who) => (await client.call(Service, "addFriend", who)).areFriends,
    remove: async (playerId) => void (await client.call(Service, "removeFriend", { playerId })),
    setBlocked: async (playerId, blocked) => void (await client.call(Service, "setBlocked", { playerId, blocked })),
    invite: async (playerId, { roomId }) => void (await client.call(Service, "inviteFriend", { playerId, roomId })),
    decline: async ({ fromPlayerId }) => void (await client.call(Service, "declineInvitation", { fromPlayerId })),
    records: async () => (await client.call(Service, "listFriendRecords", {})).records,
  };
}
