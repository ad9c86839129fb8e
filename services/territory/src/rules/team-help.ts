import { PartStatus } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { accept, type Decision, refuse } from "@orrery/rules";
import { HELP_MS, MOST_HELPERS } from "../shared/helping.ts";
import { PART_OVER, type Part, type TeamEvent } from "./team-state.ts";

/** It costs the helper nothing, and says nothing of any answer. */
export function help(pinned: TeamStarted, helper: Part, friend: Part | undefined): Decision<TeamEvent> {
  if (helper.status === PartStatus.LEFT) return PART_OVER;
  if (friend?.helperIds.includes(helper.playerId)) return accept();
  if (friend === helper || friend?.status !== PartStatus.PLAYING) {
    return refuse("cannot_help", "Only another member who is playing can be helped.");
  }
  if (friend.helperIds.length >= MOST_HELPERS) {
    return refuse("cannot_help", `A member can be helped by ${MOST_HELPERS} others at most.`);
  }
  const { matchId, worldId, questionCount } = pinned;
  const dueAtMs = friend.dueAtMs + questionCount * HELP_MS;
  return accept({ type: "HelpGiven", matchId, worldId, helperId: helper.playerId, playerId: friend.playerId, dueAtMs });
}
