import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type {
  GetLeaderboardRequest,
  GetLeaderboardResponse,
  RecordsServiceDefinition,
  Standing,
} from "@orrery/protocol/territory/v1/records";
import { type Handlers, isRefusal, RefusalError, readPage, type Service } from "@orrery/runtime";
import { attempts, attemptsOf } from "../projections/attempts.ts";
import { bests, bestsOf } from "../projections/bests.ts";
import { leaderboards, standingsOn, WORLD_BOARD } from "../projections/leaderboards.ts";
import { CELL_NOT_FOUND, completedEver } from "../rules/exploration.ts";
import { ARTIFACTS } from "../rules/hiding.ts";
import { splitJourneyId } from "../rules/journey-id.ts";
import { challengeKey } from "../rules/journey-state.ts";
import { artifactsView } from "../rules/journey-view.ts";
import { skillsOf } from "../rules/skills.ts";
import { standingRules } from "../rules/standing.ts";
import { inLanguage } from "../rules/text.ts";
import type { World } from "../rules/world.ts";
import { type Journeys, viewingOf } from "./journeys.ts";
import type { Library } from "./library.ts";
import type { WorldEntry } from "./world-entry.ts";

function boardOf({ board, layout }: World, { cellId, kind }: GetLeaderboardRequest): string {
  if (cellId === "") return kind === ChallengeKind.UNSPECIFIED ? WORLD_BOARD : kind;
  if (!board.has(cellId)) throw RefusalError.from(CELL_NOT_FOUND);
  const { round } = layout.roundAt(cellId, Date.now());
  return challengeKey({ cellId, round, kind: layout.kindOf(cellId, round) });
}

export function recordsHandlers(
  service: Service,
  library: Library,
  journeys: Journeys,
): Handlers<typeof RecordsServiceDefinition> {
  const [history, boards] = [service.project(bests), service.project(leaderboards)];
  const past = service.project(attempts);
  const standings = service.streams({ kind: "standing", rules: standingRules });
  service.react(PlayerBanned, ({ playerId }, call) => standings.execute(call, playerId, { banned: true }));
  service.react(PlayerUnbanned, ({ playerId }, call) => standings.execute(call, playerId, { banned: false }));
  service.personalData.addStreams("journeys", journeys.streams, {
    version: 2,
    joinedBy: {
      AttemptFinished: ({ playerId }) => [playerId],
      PlaceTaken: ({ playerId }) => [playerId],
      CheckedIn: (_, id) => [splitJourneyId(id).playerId],
    },
    // The attempt and the tickets hold seeds and answers.
    export(journey) {
      const { cells, bests, artifacts, achievements, playedMs, checkIns } = journey;
      return { cells, checkIns, bests, artifacts, achievements, playedMs, skills: skillsOf(journey) };
    },
  });
  service.personalData.add("attempts", {
    export: async (playerId) =>
      (await past.read((db) => attemptsOf(db, playerId))).reverse().map(({ position: _, ...attempt }) => attempt),
  });

  /** Empty for a world that is gone, or closed to the player. */
  async function nameOf(worldId: string, playerId: string, language: string): Promise<string> {
    try {
      const { titleHash } = await library.find(worldId, playerId);
      return inLanguage((await library.titles.get(titleHash)).name, language);
    } catch (error) {
      if (isRefusal(error) && error.code !== "unavailable") return "";
      throw error;
    }
  }

  /** A link gets passed around, and neither holding it nor playing is enough to read a class's names. */
  async function seenBy(
    playerId: string,
    entry: WorldEntry,
    board: GetLeaderboardResponse,
  ): Promise<GetLeaderboardResponse> {
    if (entry.organiserId === undefined || entry.organiserId === playerId) return board;
    if (completedEver((await journeys.read(entry.worldId, playerId)).cells) === 0)
      return { ...board, top: [], aroundMe: [] };
    if (!entry.namesHidden) return board;
    const masked = (standing: Standing): Standing =>
      standing.playerId === playerId ? standing : { ...standing, playerId: "", alias: "" };
    return { ...board, top: board.top.map(masked), aroundMe: board.aroundMe.map(masked) };
  }

  return {
    async getInventory({ language }, { playerId }) {
      const enteredIds = [...(await journeys.conquered(playerId)).keys()];
      const entries = (await library.listed(playerId, enteredIds)).filter(
        ({ worldId, preview }) => enteredIds.includes(worldId) && !preview,
      );
      const worlds = await Promise.all(
        entries.map(async (entry) => {
          const journey = await journeys.read(entry.worldId, playerId);
          return {
            world: await journeys.summary(entry, journey.cells, language),
            artifacts: artifactsView(viewingOf(journey, await library.editions.current(entry), language)),
            achievements: [...journey.achievements],
            skills: skillsOf(journey),
          };
        }),
      );
      const assembled = worlds.flatMap(({ artifacts }) => artifacts).filter((each) => each.assembled);
      return {
        worlds,
        artifacts: ARTIFACTS.filter((artifact) => assembled.some((each) => each.artifact === artifact)),
      };
    },
    async listBests(request, { playerId }) {
      await library.find(request.worldId, playerId);
      return history.read((db) => bestsOf(db, playerId, request));
    },
    async listAttempts({ language, pageToken }, { playerId }) {
      const { rows, nextPageToken } = await readPage(pageToken, (before, limit) =>
        past.read((db) => attemptsOf(db, playerId, before, limit)),
      );
      const names = new Map<string, string>();
      for (const id of new Set(rows.map(({ worldId }) => worldId))) names.set(id, await nameOf(id, playerId, language));
      return { attempts: rows.map((row) => ({ ...row, worldName: names.get(row.worldId) ?? "" })), nextPageToken };
    },
    async getLeaderboard(request, { playerId }) {
      const { worldId } = request;
      const entry = await library.find(worldId, playerId);
      const board = boardOf(await library.editions.current(entry), request);
      const roster = await library.roster(worldId);
      const shown = await boards.read((db) => standingsOn(db, { worldId, board, playerId, roster }));
      return seenBy(playerId, entry, shown);
    },
  };
}
