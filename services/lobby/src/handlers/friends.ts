import type { FriendsServiceDefinition, Switches } from "@orrery/protocol/lobby/v1/friends";
import { InvitationEnd } from "@orrery/protocol/lobby/v1/relations";
import { type Call, FairQueue, type Handlers, type ReadModel, RefusalError } from "@orrery/runtime";
import { type DirectoryTables, roomIdsOf } from "../projections/directory.ts";
import { havePlayed, recordsAgainst } from "../projections/head-to-head.ts";
import type { Tie } from "../projections/relations.ts";
import type { ResultTables } from "../projections/results.ts";
import { MAX_ASKERS, MAX_BLOCKS, MAX_FRIEND_COMMANDS_PER_MINUTE, MAX_FRIENDS } from "../rules/friend-limits.ts";
import type { RelationAction } from "../rules/relation.ts";
import { memberOf } from "../rules/state.ts";
import { FriendCodes } from "./friend-codes.ts";
import { addFriendsData } from "./friends-data.ts";
import { friendsView } from "./friends-view.ts";
import { asMember } from "./members-only.ts";
import { MinuteLimit } from "./minute-limit.ts";
import type { Relations } from "./relations.ts";
import type { Lobby, Rooms } from "./tables.ts";

const TOO_MANY_CHANGES = "Too many changes to your friends. Wait a minute.";

interface Parts {
  readonly service: Lobby;
  readonly switches: Switches;
  readonly relations: Relations;
  readonly rooms: Rooms;
  readonly directory: ReadModel<DirectoryTables>;
  readonly results: ReadModel<ResultTables>;
  readonly publicUrl: string;
}

export function friendsHandlers({
  service,
  switches,
  relations,
  rooms,
  directory,
  results,
  publicUrl,
}: Parts): Handlers<FriendsServiceDefinition> {
  const codes = new FriendCodes(service);
  const view = friendsView(service, relations, switches);
  const commands = new MinuteLimit(MAX_FRIEND_COMMANDS_PER_MINUTE, TOO_MANY_CHANGES);
  // A player's additions take turns, or several at once would each find the last place free.
  const additions = new FairQueue({
    slotsEach: 1,
    maxWaitingEach: MAX_FRIEND_COMMANDS_PER_MINUTE,
    refusal: () => new RefusalError("rate_limited", TOO_MANY_CHANGES),
  });
  addFriendsData(service, relations, codes);

  function checkIsOn(): void {
    if (!switches.friends) throw new RefusalError("friends_off", "Friends are turned off on this server.");
  }

  function admit({ playerId }: Call<unknown>): void {
    checkIsOn();
    commands.take(playerId);
  }

  const act = (call: Call<object>, otherId: string, action: RelationAction): Promise<object> =>
    relations.change(call, [call.playerId, otherId], action);

  const countOthers = async (playerId: string, otherId: string, ties: Tie[]): Promise<number> =>
    (await relations.idsOf(playerId, ties)).filter((id) => id !== otherId).length;

  /** An id is no secret, so knowing one is not enough. */
  async function checkHaveMet(playerId: string, otherId: string): Promise<void> {
    const { areFriends, askerIds } = await relations.between(playerId, otherId);
    if (areFriends || askerIds.length > 0) return;
    const [own, theirs] = await directory.read((db) => Promise.all([roomIdsOf(db, playerId), roomIdsOf(db, otherId)]));
    if (own.some((roomId) => theirs.includes(roomId))) return;
    if (await results.read((db) => havePlayed(db, playerId, otherId))) return;
    throw new RefusalError("not_met", "Add this player by their code, or after playing with them.");
  }

  async function checkCanBeAsked(playerId: string, otherId: string): Promise<void> {
    if ((await relations.idsOf(otherId, ["asker"])).length < MAX_ASKERS) return;
    const { areFriends, askerIds } = await relations.between(playerId, otherId);
    if (areFriends || askerIds.length > 0) return;
    throw new RefusalError("too_many_askers", `${MAX_ASKERS} requests await this player's answer. Let them add you.`);
  }

  return {
    getFriends: (_, { playerId }) => view(playerId),
    async getFriendCode(_, { playerId }) {
      checkIsOn();
      return { code: await codes.of(playerId), publicUrl };
    },
    resetFriendCode(_, call) {
      admit(call);
      return service.once(call, (db) => codes.end(call.playerId, db).then(() => ({})));
    },
    async findFriendCode({ code }, { playerId }) {
      checkIsOn();
      return { playerId: await codes.ownerOf(code, playerId) };
    },
    async addFriend({ code, playerId: namedId }, call) {
      admit(call);
      const { playerId } = call;
      const otherId = code ? await codes.ownerOf(code, playerId) : namedId;
      if (!code) await checkHaveMet(playerId, otherId);
      await checkCanBeAsked(playerId, otherId);
      using _turn = await additions.turn({ id: playerId });
      if ((await countOthers(playerId, otherId, ["friend", "asked"])) >= MAX_FRIENDS) {
        throw new RefusalError(
          "too_many_friends",
          `A player has at most ${MAX_FRIENDS} friends and requests. Remove one first.`,
        );
      }
      return await relations.change(call, [playerId, otherId], { type: "Add" }, ({ areFriends }) => ({
        playerId: otherId,
        areFriends,
      }));
    },
    removeFriend({ playerId }, call) {
      admit(call);
      return act(call, playerId, { type: "Remove" });
    },
    async setBlocked({ playerId: otherId, blocked }, call) {
      commands.take(call.playerId);
      using _turn = await additions.turn({ id: call.playerId });
      if (blocked && (await countOthers(call.playerId, otherId, ["blocked"])) >= MAX_BLOCKS) {
        throw new RefusalError("too_many_blocks", `A player blocks at most ${MAX_BLOCKS} others. Unblock one first.`);
      }
      return await act(call, otherId, { type: blocked ? "Block" : "Unblock" });
    },
    async inviteFriend({ playerId: friendId, roomId }, call) {
      admit(call);
      const room = asMember(await rooms.read(roomId), call.playerId);
      if (memberOf(room, friendId)) throw new RefusalError("already_in_room", "They are already in this room.");
      return act(call, friendId, {
        type: "Invite",
        invitationId: call.newId(),
        roomId,
        code: room.code,
        game: room.game.game,
        partyIds: [],
      });
    },
    declineInvitation({ fromPlayerId }, call) {
      admit(call);
      return act(call, fromPlayerId, { type: "EndInvitation", fromPlayerId, end: InvitationEnd.DECLINED });
    },
    async listFriendRecords(_, { playerId }) {
      checkIsOn();
      const friendIds = await relations.friendIdsOf(playerId);
      return { records: await results.read((db) => recordsAgainst(db, playerId, friendIds)) };
    },
  };
}
