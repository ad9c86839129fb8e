import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import { TeamMember, type TeamServiceDefinition } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { challengeOn } from "../rules/challenge.ts";
import { TEAM_NOT_FOUND } from "../rules/team.ts";
import { partIn } from "../rules/team-parts.ts";
import { isOpen, type Team } from "../rules/team-state.ts";
import type { World } from "../rules/world.ts";
import { labelsOf } from "../rules/world-views.ts";
import { type Journeys, journeyId } from "./journeys.ts";
import type { Library } from "./library.ts";
import type { Teams } from "./teams.ts";

function pinnedFor({ pinned }: Team, playerId: string): TeamStarted {
  if (!pinned?.playerIds.includes(playerId)) throw RefusalError.from(TEAM_NOT_FOUND);
  return pinned;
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
      streams.view(matchId, async (team) => {
        const pinned = pinnedFor(team, playerId);
        const { roomId, worldId, cellId, kind, difficulty, level, durationMs } = pinned;
        const world = await worldOf(pinned, playerId);
        const labels = labelsOf(world, cellId, challengeOn(world, cellId, pinned.round), language);
        const members = team.parts.map((part) => TeamMember.fromPartial(part));
        const isPlaying = team.parts.some((part) => part.playerId === playerId && isOpen(part));
        const own = isPlaying ? undefined : partIn(await journeys.read(worldId, playerId), matchId);
        return {
          roomId,
          worldId,
          cellId,
          kind,
          difficulty,
          level,
          durationMs,
          ...labels,
          members,
          result: team.isSharing ? undefined : team.result,
          ownResult: own?.result,
        };
      }),
    async beginTeamAttempt({ matchId, language }, call) {
      const { playerId } = call;
      const team = pinnedFor(await streams.read(matchId), playerId);
      const [world, teamWorld] = await Promise.all([library.world(team.worldId, playerId), worldOf(team, playerId)]);
      await streams.execute(call.step("team"), matchId, { type: "BeginPart", playerId });
      return journeys.play(call, team.worldId, language, { type: "StartPart", playerId, world, team, teamWorld });
    },
    reportProgress: ({ matchId, percent, score }, call) =>
      streams.execute(call, matchId, { type: "ReportProgress", playerId: call.playerId, percent, score }),
    async leaveTeam({ matchId }, call) {
      const { playerId } = call;
      const { worldId } = pinnedFor(await streams.read(matchId), playerId);
      await journeys.streams.execute(call.step("journey"), journeyId(worldId, playerId), {
        type: "LeavePart",
        matchId,
      });
      return streams.execute(call, matchId, { type: "LeaveTeam", playerId });
    },
  };
}
