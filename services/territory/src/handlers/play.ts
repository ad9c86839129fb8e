import type { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { type Call, type Handlers, RefusalError } from "@orrery/runtime";
import { attemptSketch } from "../rules/attempt-view.ts";
import { barrier } from "../rules/exploration.ts";
import type { Move } from "../rules/journey.ts";
import { journeyId } from "../rules/journey-id.ts";
import { journeyView } from "../rules/journey-view.ts";
import { challengeView } from "../rules/world-views.ts";
import { type Journeys, type Played, viewingOf } from "./journeys.ts";
import type { Library } from "./library.ts";
import { mapAnswer } from "./maps.ts";
import type { MiniGameReplays } from "./mini-game-replays.ts";
import type { Teams } from "./teams.ts";

export function playHandlers(
  library: Library,
  journeys: Journeys,
  replays: MiniGameReplays,
  teams: Teams,
): Handlers<typeof TerritoryServiceDefinition> {
  async function move(call: Call<Played>, worldId: string, language: string, command: Move): Promise<Played> {
    await library.find(worldId, call.playerId);
    const played = await journeys.play(call, worldId, language, command);
    await teams.followQuiz(call.playerId, played.attempt);
    return played;
  }

  return {
    async listWorlds({ language }, { playerId }) {
      const cells = await journeys.conquered(playerId);
      const entries = await library.listed(playerId, [...cells.keys()]);
      const worlds = entries.map((entry) => journeys.summary(entry, cells.get(entry.worldId) ?? {}, language));
      return { worlds: await Promise.all(worlds) };
    },
    async getMap({ worldId, language }, { playerId }) {
      const world = await library.world(worldId, playerId);
      return mapAnswer(world, journeys.mapHash(world.edition), language);
    },
    async getJourney({ worldId, language }, { playerId }) {
      await library.find(worldId, playerId);
      return journeys.view(worldId, playerId, async (journey) => {
        const entry = await library.find(worldId, playerId);
        return {
          world: await journeys.summary(entry, journey.cells, language),
          ...journeyView(journey, await library.editions.current(entry), language, Date.now()),
          ...(await journeys.worded(journey.attempt && attemptSketch(journey.attempt), language)),
        };
      });
    },
    async getChallenge({ worldId, cellId, language }, { playerId }) {
      const world = await library.world(worldId, playerId);
      const viewing = viewingOf(await journeys.read(worldId, playerId), world, language);
      const refused = barrier(viewing.outlook, world, cellId);
      if (refused) throw RefusalError.from(refused);
      return challengeView(viewing, cellId);
    },
    async startAttempt({ worldId, cellId, difficulty, language }, call) {
      const { playerId } = call;
      const world = await library.world(worldId, playerId);
      return journeys.play(call, worldId, language, { type: "StartAttempt", playerId, world, cellId, difficulty });
    },
    answerQuestion: ({ worldId, language, ...answer }, call) =>
      move(call, worldId, language, {
        type: "AnswerQuestion",
        ...library.typedAnswers.hashed(worldId, answer, language),
      }),
    nextQuestion: ({ worldId, language, ...step }, call) =>
      move(call, worldId, language, { type: "NextQuestion", ...step }),
    async submitRun({ worldId, attemptId, inputs }, call) {
      await library.find(worldId, call.playerId);
      const { attempt } = await journeys.read(worldId, call.playerId);
      const run = await replays.of(attempt?.pinned.attemptId === attemptId ? attempt.pinned : undefined, inputs);
      return journeys.play(call, worldId, "", { type: "SubmitRun", attemptId, run });
    },
    async abandonAttempt({ worldId, attemptId }, call) {
      await library.find(worldId, call.playerId);
      return journeys.streams.execute(call, journeyId(worldId, call.playerId), { type: "AbandonAttempt", attemptId });
    },
  };
}
