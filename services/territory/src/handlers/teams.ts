import { serveRooms } from "@orrery/match";
import { MatchState, type MatchSummary } from "@orrery/protocol/platform/v1/admin";
import { TeamPartEnded } from "@orrery/protocol/territory/v1/journey_events";
import { type Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { TeamSettings } from "@orrery/protocol/territory/v1/team";
import { HelpGiven, TeamFinished } from "@orrery/protocol/territory/v1/team_events";
import type { Call, Service, Streams } from "@orrery/runtime";
import type { Closure } from "../rules/closure.ts";
import { journeyId } from "../rules/journey-id.ts";
import { solvedIn } from "../rules/marking.ts";
import { type PinnedTeam, pinnedTeam } from "../rules/pinned-team.ts";
import type { TeamCommand } from "../rules/team.ts";
import { partIn } from "../rules/team-parts.ts";
import { MAX_TEAM_SIZE } from "../rules/team-start.ts";
import type { Team, TeamEvent } from "../rules/team-state.ts";
import type { Journeys } from "./journeys.ts";
import type { Library } from "./library.ts";
import { removedIn } from "./world-entry.ts";

type TeamStreams = Streams<Team, TeamCommand, TeamEvent, Closure | undefined, PinnedTeam>;

/**
 * Members play in their own journeys. Those and the team's stream hear of each other through the bus, so neither a
 * crash nor a timer can leave one of them behind.
 */
export class Teams {
  readonly streams: TeamStreams;
  readonly #service: Service;
  readonly #library: Library;
  readonly #journeys: Journeys;

  static async create(service: Service, library: Library, journeys: Journeys): Promise<Teams> {
    const streams = await service.pinnedStreams({
      kind: "team",
      sources: { pinnedTeam },
      rules: (sources: { pinnedTeam: PinnedTeam }) => sources.pinnedTeam,
      summarize,
      content: ({ pinned }: Team, command: TeamCommand | undefined) =>
        command || !pinned ? undefined : library.closure(pinned.worldId),
    });
    return new Teams(service, library, journeys, streams);
  }

  private constructor(service: Service, library: Library, journeys: Journeys, streams: TeamStreams) {
    this.#service = service;
    this.#library = library;
    this.#journeys = journeys;
    this.streams = streams;
    service.react(TeamPartEnded, (part, call) =>
      this.streams.execute(call, part.matchId, { ...part, type: "EndPart" }),
    );
    service.react(HelpGiven, ({ matchId, worldId, playerId, helperId }, call) =>
      journeys.streams.execute(call, journeyId(worldId, playerId), { type: "ReceiveHelp", matchId, helperId }),
    );
    service.react(TeamFinished, (team, call) => this.#share(team, call));
  }

  serveRooms(builtInWorldId: string): Promise<void> {
    return serveRooms(this.#service, {
      game: "territory",
      minSeats: 1,
      maxSeats: MAX_TEAM_SIZE,
      settings: TeamSettings,
      publicSettings: "all",
      start: async ({ matchId, roomId, hostId, seats, settings: { worldId, cellId, difficulty } }, call) => {
        const world = await this.#library.world(worldId || builtInWorldId, hostId);
        const members = await Promise.all(
          seats.map(async ({ playerId }) => ({
            playerId,
            journey: await this.#journeys.read(world.worldId, playerId),
          })),
        );
        await this.streams.execute(call, matchId, {
          type: "StartTeam",
          matchId,
          roomId,
          world,
          members,
          removedIds: removedIn(await this.#library.roster(world.worldId)),
          cellId,
          difficulty,
          challengeRulesHash: this.#journeys.challenges.latest.hash,
        });
      },
    });
  }

  /** Shows a member's quiz to the others. The answer is already safe, so a failure here is not the player's. */
  async followQuiz(playerId: string, attempt: Attempt | undefined): Promise<void> {
    if (!attempt?.matchId || !attempt.quiz || attempt.quiz.question || attempt.status !== AttemptStatus.PLAYING) return;
    const percent = Math.round((100 * attempt.quiz.marked.length) / attempt.quiz.questionCount);
    const [score, solved] = [attempt.score?.total ?? 0, solvedIn(attempt.quiz.marked)];
    const report = { type: "ReportProgress", playerId, percent, score, solved } as const;
    await this.streams
      .execute(this.#service.ownCall(), attempt.matchId, report)
      .catch((err) => this.#service.log.warn({ err }, "a team missed a member's progress"));
  }

  async #share(team: TeamFinished, call: Call): Promise<void> {
    if (!team.result?.passed) return;
    const world = await this.#library.worldEvenIfShut(team.worldId);
    const coins: Record<string, number> = {};
    for (const playerId of team.memberIds) {
      const command = { type: "ShareVictory", playerId, world, team } as const;
      await this.#journeys.streams.execute(call.step(playerId), journeyId(team.worldId, playerId), command);
      coins[playerId] = partIn(await this.#journeys.read(team.worldId, playerId), team.matchId)?.result?.coins ?? 0;
    }
    await this.streams.execute(call, team.matchId, { type: "NoteShares", coins });
  }
}

function summarize({ parts, result }: Team): MatchSummary {
  const playerIds = parts.map(({ playerId }) => playerId);
  return {
    playerIds,
    state: result ? MatchState.FINISHED : MatchState.PLAYING,
    winnerIds: result?.passed ? playerIds : [],
  };
}
