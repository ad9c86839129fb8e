import { InvitationEnd, InvitationEnded, InvitationSent, RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { accept, type Decider, type Decision, type MessageOf, refuse } from "@orrery/rules";
import { INVITATION_MS, MAX_INVITATIONS_PER_FRIEND } from "./friend-limits.ts";

export const relationEvents = { RelationChanged, InvitationSent, InvitationEnded };
export type RelationEvent = MessageOf<typeof relationEvents>;

/** All that stands between two players. */
export interface Relation {
  readonly areFriends: boolean;
  readonly askerIds: readonly string[];
  readonly blockerIds: readonly string[];
  /** Those that are open: at most one each way. */
  readonly invitations: readonly InvitationSent[];
  /** The latest that were sent, open or not. */
  readonly recentInvitations: readonly Pick<InvitationSent, "fromPlayerId" | "expiresAtMs">[];
}

export type RelationAction =
  | { readonly type: "Add" | "Remove" | "Block" | "Unblock" | "Forget" }
  | ({ readonly type: "Invite" } & Pick<InvitationSent, "invitationId" | "roomId" | "code" | "game" | "partyIds">)
  /** Ends the invitation that `fromPlayerId` sent, if it is to `roomId` or none is given. */
  | {
      readonly type: "EndInvitation";
      readonly fromPlayerId: string;
      readonly roomId?: string;
      readonly end: InvitationEnd;
    };

type RelationCommand = RelationAction & { readonly playerId: string; readonly otherId: string };
type Standing = Pick<Relation, "areFriends" | "askerIds" | "blockerIds">;

export const relationIdOf = (playerId: string, otherId: string): string => [playerId, otherId].sort().join(":");

export const isToParty = (
  sent: Pick<InvitationSent, "game" | "partyIds">,
  game: string,
  partyIds: readonly string[],
): boolean => sent.game === game && String(sent.partyIds) === String(partyIds);

const without = (ids: readonly string[], id: string): string[] => ids.filter((each) => each !== id);
const including = (ids: readonly string[], id: string): string[] => [...without(ids, id), id].sort();

function ended({ invitationId, fromPlayerId, toPlayerId }: InvitationSent, end: InvitationEnd): RelationEvent {
  return { type: "InvitationEnded", invitationId, fromPlayerId, toPlayerId, end };
}

/** One stream for each pair, so that a block and a request that cross cannot both succeed. */
export const relationRules: Decider<Relation, RelationCommand, RelationEvent> = {
  initial: { areFriends: false, askerIds: [], blockerIds: [], invitations: [], recentInvitations: [] },
  decide(relation, command, { nowMs }) {
    const { playerId, otherId } = command;
    const { areFriends, askerIds, blockerIds, invitations } = relation;
    const become = (change: Partial<Standing>): Decision<RelationEvent> => changed(relation, command, change);
    switch (command.type) {
      case "Add":
        if (blockerIds.includes(playerId)) return refuse("player_blocked", "Unblock this player first.");
        if (areFriends) return accept();
        return become(
          askerIds.includes(otherId) ? { areFriends: true, askerIds: [] } : { askerIds: including(askerIds, playerId) },
        );
      case "Remove":
        return become({ areFriends: false, askerIds: [] });
      // Their request stays, so that to them a block looks like no answer.
      case "Block":
        return become({
          areFriends: false,
          askerIds: without(askerIds, playerId),
          blockerIds: including(blockerIds, playerId),
        });
      case "Unblock":
        return become({ blockerIds: without(blockerIds, playerId) });
      case "Forget":
        return become({ areFriends: false, askerIds: [], blockerIds: [] });
      case "Invite":
        return invite(relation, command, nowMs);
      case "EndInvitation": {
        const sent = invitations.find(({ fromPlayerId }) => fromPlayerId === command.fromPlayerId);
        return sent && sent.roomId === (command.roomId ?? sent.roomId) ? accept(ended(sent, command.end)) : accept();
      }
    }
  },
  evolve(relation, event) {
    if (event.type === "RelationChanged") {
      const { areFriends, askerIds, blockerIds } = event;
      return { ...relation, areFriends, askerIds, blockerIds };
    }
    const invitations = relation.invitations.filter(({ invitationId }) => invitationId !== event.invitationId);
    if (event.type === "InvitationEnded") return { ...relation, invitations };
    const { fromPlayerId, expiresAtMs } = event;
    const recentInvitations = [...relation.recentInvitations, { fromPlayerId, expiresAtMs }].slice(
      -2 * MAX_INVITATIONS_PER_FRIEND,
    );
    return { ...relation, invitations: [...invitations, event], recentInvitations };
  },
  clock: {
    deadlines: ({ invitations }) =>
      invitations.map(({ invitationId, expiresAtMs }) => ({ step: invitationId, dueAtMs: expiresAtMs })),
    expire: ({ invitations }, step) =>
      invitations.filter(({ invitationId }) => invitationId === step).map((sent) => ended(sent, InvitationEnd.EXPIRED)),
  },
};

function changed(
  relation: Relation,
  { playerId, otherId }: RelationCommand,
  change: Partial<Standing>,
): Decision<RelationEvent> {
  const { areFriends, askerIds, blockerIds } = { ...relation, ...change };
  const isSame =
    areFriends === relation.areFriends &&
    askerIds.length === relation.askerIds.length &&
    blockerIds.length === relation.blockerIds.length;
  if (isSame) return accept();
  const playerIds = [playerId, otherId].sort();
  return accept(
    { type: "RelationChanged", playerIds, areFriends, askerIds: [...askerIds], blockerIds: [...blockerIds] },
    ...(areFriends ? [] : relation.invitations.map((sent) => ended(sent, InvitationEnd.WITHDRAWN))),
  );
}

function invite(
  { areFriends, invitations, recentInvitations }: Relation,
  { playerId, otherId, invitationId, roomId, code, game, partyIds }: Extract<RelationCommand, { type: "Invite" }>,
  nowMs: number,
): Decision<RelationEvent> {
  if (!areFriends) return refuse("not_friends", "Only a friend can be invited.");
  const last = invitations.find(({ fromPlayerId }) => fromPlayerId === playerId);
  if (last?.roomId === roomId && (roomId || isToParty(last, game, partyIds))) return accept();
  const recent = recentInvitations.filter(
    ({ fromPlayerId, expiresAtMs }) => fromPlayerId === playerId && expiresAtMs > nowMs,
  );
  if (recent.length >= MAX_INVITATIONS_PER_FRIEND) {
    return refuse(
      "invited_too_often",
      `Invite a friend at most ${MAX_INVITATIONS_PER_FRIEND} times in ${INVITATION_MS / 60_000} minutes.`,
    );
  }
  const sent = {
    invitationId,
    fromPlayerId: playerId,
    toPlayerId: otherId,
    roomId,
    code,
    game,
    partyIds,
    expiresAtMs: nowMs + INVITATION_MS,
  };
  return accept(...(last ? [ended(last, InvitationEnd.WITHDRAWN)] : []), { type: "InvitationSent", ...sent });
}
