import {
  MemberJoined,
  MemberLeft,
  MemberReadmitted,
  ReadinessChanged,
  RoomClosed,
  RoomConfigured,
  RoomKept,
  RoomOpened,
  SeatingChanged,
  SecrecyChanged,
} from "@orrery/protocol/lobby/v1/events";
import { MatchFound, SeatAbandoned } from "@orrery/protocol/lobby/v1/queue";
import {
  type GameRegistered,
  RoomHostChanged,
  RoomMatchEnded,
  RoomMatchRefused,
  RoomMatchStarted,
  RoomSeatAnswered,
  RoomSeatReissued,
  RoomSettingsChosen,
  RoomSettingsShown,
  RoomStarted,
  RoomStartOverdue,
} from "@orrery/protocol/platform/v1/rooms";
import type { MessageOf } from "@orrery/rules";

const gameAnswers = { RoomMatchStarted, RoomMatchRefused, RoomMatchEnded, RoomSeatAnswered, RoomSettingsShown };

export const roomEvents = {
  RoomOpened,
  RoomConfigured,
  MemberJoined,
  MemberLeft,
  MemberReadmitted,
  SeatingChanged,
  ReadinessChanged,
  RoomKept,
  RoomClosed,
  RoomStarted,
  RoomSeatReissued,
  RoomHostChanged,
  RoomStartOverdue,
  RoomSettingsChosen,
  SecrecyChanged,
  MatchFound,
  SeatAbandoned,
  ...gameAnswers,
};

export type RoomEvent = MessageOf<typeof roomEvents>;
export type GameAnswer = MessageOf<typeof gameAnswers>;

/** Who is there, which the log does not record. */
export interface Attendance {
  readonly presentIds: readonly string[];
  readonly hostAwayMs: number;
}

export interface OpenRoom {
  readonly type: "OpenRoom";
  readonly playerId: string;
  readonly roomId: string;
  readonly code: string;
  readonly game: GameRegistered;
  readonly isPublic: boolean;
  readonly settings: Uint8Array | undefined;
  readonly idleMs: number;
  /** Set to start at once against bots. */
  readonly matchId: string | undefined;
}

/** The queue's. */
export interface OpenFound extends Pick<OpenRoom, "roomId" | "code" | "game" | "idleMs"> {
  readonly type: "OpenFound";
  readonly matchId: string;
  readonly playerIds: readonly string[];
  readonly bots: number;
  readonly isRated: boolean;
}

export interface ReissueSeat {
  readonly type: "ReissueSeat";
  readonly matchId: string;
  readonly seat: number;
  readonly toPlayerId: string;
}

export type HostCommand =
  | ({ readonly type: "Configure" } & RoomConfigured)
  | { readonly type: "AddBots"; readonly count: number }
  | { readonly type: "Remove" | "Readmit" | "HandOver"; readonly targetId: string }
  | { readonly type: "Start"; readonly matchId: string; readonly force: boolean }
  | ReissueSeat;

export type MemberCommand =
  | { readonly type: "SetReady"; readonly ready: boolean }
  | { readonly type: "SetSeated"; readonly seated: boolean }
  | { readonly type: "Claim"; readonly attendance: Attendance };

export type PlayerCommand =
  | { readonly type: "Join"; readonly asSpectator: boolean }
  | { readonly type: "Leave"; readonly presentIds: readonly string[] }
  | MemberCommand
  | HostCommand;

export type RoomCommand =
  | OpenRoom
  | OpenFound
  | { readonly type: "CallOffFound" }
  | (PlayerCommand & { readonly playerId: string })
  | { readonly type: "Hear"; readonly answer: GameAnswer }
  | { readonly type: "FollowGame"; readonly game: GameRegistered }
  | { readonly type: "KeepOpen" };
