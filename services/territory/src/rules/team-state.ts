import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { RoomMatchEnded } from "@orrery/protocol/platform/v1/rooms";
import { PartStatus, type TeamMember, type TeamResult } from "@orrery/protocol/territory/v1/team";
import {
  HelpGiven,
  PartAdvanced,
  PartBegan,
  PartClosed,
  PartExtended,
  SharesPaid,
  TeamFinished,
  TeamStarted,
} from "@orrery/protocol/territory/v1/team_events";
import { type MessageOf, refuse } from "@orrery/rules";

export const teamEvents = {
  TeamStarted,
  PartBegan,
  PartExtended,
  PartAdvanced,
  PartClosed,
  HelpGiven,
  TeamFinished,
  SharesPaid,
  RewardEarned,
  RoomMatchEnded,
};
export type TeamEvent = MessageOf<typeof teamEvents>;

export const PART_OVER = refuse("part_over", "You have had your try in this team.");

export interface Part extends TeamMember {
  readonly reportedAtMs: number;
}

export interface Team {
  readonly pinned?: TeamStarted;
  readonly parts: readonly Part[];
  readonly result?: TeamResult | undefined;
  /** It has its result, and the members' journeys have yet to say what they paid. */
  readonly isSharing?: boolean;
}

export const isOpen = ({ status }: Part): boolean => status === PartStatus.WAITING || status === PartStatus.PLAYING;
export const isFinisher = ({ status }: Part): boolean => status === PartStatus.PASSED || status === PartStatus.FAILED;

/** The end of a part that brought nothing. */
export function emptyClosing(playerId: string, status: PartStatus): Extract<TeamEvent, { type: "PartClosed" }> {
  return { type: "PartClosed", playerId, status, score: 0, coins: 0, solved: [], gathered: 0 };
}

function withPart(team: Team, playerId: string, change: Partial<Part>): Team {
  return { ...team, parts: team.parts.map((part) => (part.playerId === playerId ? { ...part, ...change } : part)) };
}

export function evolveTeam(team: Team, event: TeamEvent): Team {
  switch (event.type) {
    case "TeamStarted": {
      const blank = { status: PartStatus.WAITING, percent: 0, score: 0, coins: 0, share: 0, reportedAtMs: 0 };
      const unaided = { solved: [], gathered: 0, helperIds: [] };
      return {
        pinned: event,
        parts: event.playerIds.map((playerId) => ({ ...blank, ...unaided, playerId, dueAtMs: event.beginByMs })),
      };
    }
    case "PartBegan":
      return withPart(team, event.playerId, { status: PartStatus.PLAYING, dueAtMs: event.dueAtMs });
    case "PartExtended":
      return withPart(team, event.playerId, { dueAtMs: event.dueAtMs });
    case "PartAdvanced": {
      const { playerId, percent, score, solved, atMs } = event;
      return withPart(team, playerId, { percent, score, solved, reportedAtMs: atMs });
    }
    case "HelpGiven": {
      const { playerId, helperId, dueAtMs } = event;
      const { helperIds = [] } = team.parts.find((part) => part.playerId === playerId) ?? {};
      return withPart(team, playerId, { helperIds: [...helperIds, helperId], dueAtMs });
    }
    case "PartClosed": {
      const { playerId, status, score, solved, gathered } = event;
      const progress = status === PartStatus.PASSED && { percent: 100 };
      return withPart(team, playerId, { status, score, solved, gathered, dueAtMs: 0, ...progress });
    }
    case "TeamFinished": {
      const parts = team.parts.map((part) => ({ ...part, share: event.shares[part.playerId] ?? 0 }));
      return { ...team, parts, result: event.result, isSharing: Object.keys(event.shares).length > 0 };
    }
    case "SharesPaid": {
      const parts = team.parts.map((part) => ({ ...part, coins: part.coins + (event.coins[part.playerId] ?? 0) }));
      return { ...team, parts, isSharing: false };
    }
    case "RewardEarned":
      return withPart(team, event.playerId, { coins: event.coins });
    case "RoomMatchEnded":
      return team;
  }
}
