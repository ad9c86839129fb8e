import type { QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { Attempt } from "@orrery/protocol/territory/v1/play";
import type { TerritoryServiceDefinition, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { type Call, type Handlers, RefusalError, type Service } from "@orrery/runtime";
import { conquests, conquestsOf } from "./conquests.ts";
import type { Library, WorldEntry } from "./library.ts";
import { attemptView } from "./rules/attempt-view.ts";
import { progressOf, visit } from "./rules/exploration.ts";
import { type JourneyCommand, journeyRules } from "./rules/journey.ts";
import { type Journey, pinnedQuiz } from "./rules/journey-state.ts";
import { inLanguage } from "./rules/text.ts";
import { cellsView, challengeView, mapView } from "./rules/world-views.ts";

type Played = { attempt: Attempt | undefined };

export function playHandlers(service: Service, library: Library): Handlers<typeof TerritoryServiceDefinition> {
  const journeys = service.streams({ kind: "journey", rules: journeyRules });
  const conquered = service.project(conquests);

  const pinnedBank = ({ attempt }: Journey): Promise<QuestionBank> | undefined =>
    attempt && library.bank(pinnedQuiz(attempt).bankHash);

  const played = ({ attempt }: Journey, bank: QuestionBank | undefined, language: string): Played => ({
    attempt: attempt && bank && attemptView(attempt, bank, language),
  });

  async function journeyId(worldId: string, { playerId }: { playerId: string }): Promise<string> {
    await library.find(worldId, playerId);
    return `${worldId}:${playerId}`;
  }

  async function move(call: Call<Played>, worldId: string, language: string, command: JourneyCommand): Promise<Played> {
    const id = await journeyId(worldId, call);
    const bank = await pinnedBank(await journeys.read(id));
    return journeys.execute(call, id, command, (journey) => played(journey, bank, language));
  }

  async function summary(entry: WorldEntry, cells: Journey["cells"], language: string): Promise<WorldSummary> {
    const { worldId, titleHash, chartHash, cellCount, builtIn } = entry;
    const title = await library.titles.get(titleHash);
    // The maps of worlds that the player has never entered stay unloaded.
    const board = Object.keys(cells).length > 0 ? await library.boards.get(chartHash) : undefined;
    return {
      worldId,
      name: inLanguage(title.name, language),
      description: inLanguage(title.description, language),
      mapHash: chartHash,
      cellCount,
      questionCount: entry.bank.questionCount,
      builtIn,
      progress: progressOf(cells, (cellId) => board?.has(cellId) === true),
    };
  }

  return {
    async listWorlds({ language }, { playerId }) {
      const cells = await conquered.read((db) => conquestsOf(db, playerId));
      const worlds = (await library.listed(playerId, [...cells.keys()])).map((entry) =>
        summary(entry, cells.get(entry.worldId) ?? {}, language),
      );
      return { worlds: await Promise.all(worlds) };
    },
    async getMap({ worldId, language }, { playerId }) {
      const { chartHash } = await library.find(worldId, playerId);
      return { mapHash: chartHash, map: mapView((await library.boards.get(chartHash)).chart, language) };
    },
    getJourney: async ({ worldId, language }, call) =>
      journeys.view(await journeyId(worldId, call), async (journey) => {
        const entry = await library.find(worldId, call.playerId);
        return {
          world: await summary(entry, journey.cells, language),
          cells: cellsView(journey, await library.boards.get(entry.chartHash)),
          achievements: [...journey.achievements],
          heldCells: [],
          chapters: [],
          epilogue: "",
          artifacts: [],
          skills: [],
          ...played(journey, await pinnedBank(journey), language),
        };
      }),
    async getChallenge(request, call) {
      const world = await library.world(request.worldId, call.playerId);
      const journey = await journeys.read(await journeyId(request.worldId, call));
      const visited = visit(journey.cells, world.board, request.cellId);
      if (!visited.accepted) throw RefusalError.from(visited);
      return challengeView(journey, world, visited, request);
    },
    async startAttempt({ worldId, cellId, difficulty, language }, call) {
      const world = await library.world(worldId, call.playerId);
      const command = { type: "StartAttempt", playerId: call.playerId, world, cellId, difficulty } as const;
      return journeys.execute(call, await journeyId(worldId, call), command, (journey) =>
        played(journey, world.syllabus.bank, language),
      );
    },
    answerQuestion: ({ worldId, language, ...answer }, call) =>
      move(call, worldId, language, { type: "AnswerQuestion", ...answer }),
    nextQuestion: ({ worldId, language, ...step }, call) =>
      move(call, worldId, language, { type: "NextQuestion", ...step }),
    submitRun() {
      throw new RefusalError("invalid_inputs", "That attempt is a quiz.");
    },
    abandonAttempt: async ({ worldId, attemptId }, call) =>
      journeys.execute(call, await journeyId(worldId, call), { type: "AbandonAttempt", attemptId }),
  };
}
