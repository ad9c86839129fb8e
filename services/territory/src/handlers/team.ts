import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import { GetTeamResponse, type TeamServiceDefinition } from "@orrery/protocol/territory/v1/team";
import { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { type Handlers, type Opened, RefusalError } from "@orrery/runtime";
import { CHECK_IN_NEEDED, lacksCheckIn } from "../rules/check-ins.ts";
import { journeyId } from "../rules/journey-id.ts";
import type { MemberView, PinnedTeam } from "../rules/pinned-team.ts";
import { TEAM_NOT_FOUND } from "../rules/team.ts";
import { partIn } from "../rules/team-parts.ts";
import type { Team } from "../rules/team-state.ts";
import type { World } from "../rules/world.ts";
import { labelsOf } from "../rules/world-views.ts";
import type { Journeys } from "./journeys.ts";
import type { Library } from "./library.ts";
import type { Teams } from "./teams.ts";

function seenBy({ state, rules, complete }: Opened<Team, PinnedTeam>, playerId: string): MemberView {
  const seen = rules.view(state, playerId);
  if (!seen) throw RefusalError.from(TEAM_NOT_FOUND);
  return { ...seen, started: complete(TeamStarted, seen.started) };
}

export function teamHandlers(
  library: Library,
  journeys: Journeys,
  { streams }: Teams,
): Handlers<typeof TeamServiceDefinition> {
  const worldOf = async ({ worldId, edition }: TeamStarted, playerId: string): Promise<World> =>
    library.editions.open(await library.find(worldId, playerId, { evenIfClosed: true }), edition as EditionRef);

  return {
    getTeam: ({ matchId, language }, { playerId }) =>
      streams.view(matchId, async (_, opened) => {
        const { started, members, result, isPlaying, reached } = seenBy(opened, playerId);
        const { roomId, worldId, cellId, kind, difficulty, level, durationMs, goal, questionCount } = started;
        const world = await worldOf(started, playerId);
        const { rules } = await journeys.challenges.byHash(started.challengeRulesHash);
        const challenge = rules.challengeOn(world, cellId, started.round);
        const labels = { ...labelsOf(world, cellId, challenge, language), twist: challenge.twist };
        const own = isPlaying ? undefined : partIn(await journeys.read(worldId, playerId), matchId);
        const terms = {
          roomId,
          worldId,
          cellId,
          kind,
          difficulty,
          level,
          durationMs,
          goal,
          reached,
          questionCount,
          ...labels,
        };
        return GetTeamResponse.fromPartial({ ...terms, members: [...members], result, ownResult: own?.result });
      }),
    async beginTeamAttempt({ matchId, language }, call) {
      const { playerId } = call;
      const team = seenBy(await streams.open(matchId), playerId).started;
      const [world, teamWorld] = await Promise.all([library.world(team.worldId, playerId), worldOf(team, playerId)]);
      // Before the team hears of it, or the part's clock would run for a player who cannot begin.
      const journey = await journeys.read(team.worldId, playerId);
      if (!partIn(journey, matchId)?.hasBegun && lacksCheckIn(journey, world, team.cellId))
        throw RefusalError.from(CHECK_IN_NEEDED);
      await streams.execute(call.step("team"), matchId, { type: "BeginPart", playerId });
      return journeys.play(call, team.worldId, language, { type: "StartPart", playerId, world, team, teamWorld });
    },
    reportProgress: ({ matchId, percent, score }, call) =>
      streams.execute(call, matchId, { type: "ReportProgress", playerId: call.playerId, percent, score }),
    helpMember: ({ matchId, playerId: friendId }, call) =>
      streams.execute(call, matchId, { type: "HelpMember", playerId: call.playerId, friendId }),
    async leaveTeam({ matchId }, call) {
      const { playerId } = call;
      const { worldId } = seenBy(await streams.open(matchId), playerId).started;
      await journeys.streams.execute(call.step("journey"), journeyId(worldId, playerId), {
        type: "LeavePart",
        matchId,
      });
      return streams.execute(call, matchId, { type: "LeaveTeam", playerId });
    },
  };
}
