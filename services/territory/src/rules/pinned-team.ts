import type { TeamMember, TeamResult } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { teamRules } from "./team.ts";
import { reachedBy } from "./team-goal.ts";
import { isOpen, type Team, teamEvents } from "./team-state.ts";

export interface MemberView {
  /** It holds the seed, so it is not for the member as it is. */
  readonly started: TeamStarted;
  readonly members: readonly TeamMember[];
  readonly result: TeamResult | undefined;
  readonly isPlaying: boolean;
  readonly reached: number;
}

/** Undefined for anyone but a member. */
function view({ pinned, parts, result, isSharing }: Team, playerId: string): MemberView | undefined {
  const own = parts.find((part) => part.playerId === playerId);
  if (!pinned || !own) return undefined;
  const reached = reachedBy(pinned, parts);
  return { started: pinned, members: parts, result: isSharing ? undefined : result, isPlaying: isOpen(own), reached };
}

/** What a team keeps as it was when it began. The handlers call every earlier release's, so no member may go. */
export const pinnedTeam = { ...teamRules, events: teamEvents, view };

export type PinnedTeam = typeof pinnedTeam;
