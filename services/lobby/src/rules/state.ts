import { type FoundMatch, type MatchSeat, type Member, Phase } from "@orrery/protocol/lobby/v1/room";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { GameRegistered, type RoomSeat } from "@orrery/protocol/platform/v1/rooms";

export interface Match {
  readonly matchId: string;
  readonly hasStarted: boolean;
  readonly startByMs: number;
  readonly isOverdue: boolean;
  readonly seats: readonly Seat[];
}

export interface Seat extends MatchSeat {
  /** Whether the room itself asked for `nextPlayerId`, for a holder who is gone. */
  readonly awaitsStandIn?: boolean;
}

export interface Room {
  readonly status: "unopened" | "open" | "closed";
  readonly roomId: string;
  readonly code: string;
  readonly game: GameRegistered;
  /** Empty during a match that the queue found, so that no stranger has power over the others. */
  readonly hostId: string;
  readonly found?: FoundMatch | undefined;
  readonly isPublic: boolean;
  readonly seats: number;
  readonly settings: Uint8Array;
  /** The host who chose them. */
  readonly settingsAuthorId: string;
  readonly settingsRevision: number;
  /** What the game shows of this revision, once it has said. */
  readonly publicSettings: Uint8Array | undefined;
  readonly members: readonly Member[];
  readonly removedIds: readonly string[];
  readonly botsMade: number;
  readonly match: Match | undefined;
  readonly lastMatchId: string;
  /** The match that was under way when the room closed, until it is over. */
  readonly leftMatchId?: string | undefined;
  readonly problem: Refusal | undefined;
  readonly idleMs: number;
  readonly expiresAtMs: number;
}

export const unopened: Room = {
  status: "unopened",
  roomId: "",
  code: "",
  game: GameRegistered.create(),
  hostId: "",
  isPublic: false,
  seats: 0,
  settings: new Uint8Array(),
  settingsAuthorId: "",
  settingsRevision: 0,
  publicSettings: undefined,
  members: [],
  removedIds: [],
  botsMade: 0,
  match: undefined,
  lastMatchId: "",
  problem: undefined,
  idleMs: 0,
  expiresAtMs: 0,
};

export function memberOf({ members }: Room, playerId: string): Member | undefined {
  return members.find((member) => member.playerId === playerId);
}

export function seatedOf({ members }: Room): Member[] {
  return members.filter(({ seated }) => seated);
}

export function peopleOf({ members }: Room): Member[] {
  return members.filter(({ bot }) => !bot);
}

export function phaseOf({ match }: Room): Phase {
  if (!match) return Phase.WAITING;
  return match.hasStarted ? Phase.PLAYING : Phase.STARTING;
}

export function newBots({ botsMade }: Room, count: number): RoomSeat[] {
  return Array.from({ length: count }, (_, at) => ({ playerId: `bot-${botsMade + at + 1}`, bot: true }));
}
