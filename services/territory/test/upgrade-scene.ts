import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Recorder } from "@orrery/e2e/upgrades/recorder.ts";
import { startMatch } from "@orrery/e2e/upgrades/scenes/helpers.ts";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { CellState, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TeamServiceDefinition as Team, TeamSettings } from "@orrery/protocol/territory/v1/team";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { upload } from "@orrery/sdk";
import { skilledRun } from "./vesper.ts";

const RING = "[[6, 46], [6.05, 46], [6.05, 46.05], [6, 46.05], [6, 46]]";
const OUTLINE = `{"type": "Polygon", "coordinates": [${RING}]}`;
const QUESTIONS = [1, 2, 3, 4, 5, 6].map((n) => `Is ${n} below 7? {=Yes ~No ~Sometimes}`).join("\n\n");
const difficulty = Difficulty.EASY;

/** An organiser's world, since the built-in one follows `seeds/`. */
async function publishWorld(organiser: Bot): Promise<string> {
  const { worldId } = await organiser.command(Studio, "createWorld", { name: "Ely" });
  const file = async (fileName: string, text: string) => {
    const uploadId = await upload(Buffer.from(text), (part) => organiser.ask(Studio, "uploadFile", { part }));
    return { worldId, fileName, uploadId };
  };
  await organiser.command(Studio, "setOutline", await file("ely.geojson", OUTLINE));
  await organiser.command(Studio, "addQuestionFile", await file("numbers.gift", QUESTIONS));
  await organiser.command(Studio, "publishWorld", { worldId });
  return worldId;
}

/** A journey with quizzes and a mini-game behind it, a ticket, an open question and a team that waits for a member. */
export async function* scene(recorder: Recorder, { ada, bo, cy, ed, flo }) {
  const worldId = await publishWorld(ada);
  const [cellId] = (await bo.ask(Territory, "getMap", { worldId })).map.startCellIds;
  const rightAnswer = ({ attemptId, quiz: { question } }) => {
    return { worldId, attemptId, questionNumber: question.number, choice: question.choices.indexOf("Yes") };
  };
  async function finish(bot: Bot, { attempt: started }): Promise<void> {
    const { attemptId, kind, miniGame } = started;
    if (miniGame) {
      const { inputs, playedMs } = skilledRun(kind, miniGame);
      recorder.stage.setClock(recorder.stage.nowMs + Math.ceil(playedMs));
      await bot.command(Territory, "submitRun", { worldId, attemptId, inputs });
      return;
    }
    for (let attempt = started; !attempt.result; ) {
      const next = { worldId, attemptId, questionNumber: attempt.quiz.marked.length + 1 };
      ({ attempt } = await bot.command(Territory, "nextQuestion", next));
      ({ attempt } = await bot.command(Territory, "answerQuestion", rightAnswer(attempt)));
    }
  }
  for (let isMiniGame = false; !isMiniGame; ) {
    const { cells } = await bo.ask(Territory, "getJourney", { worldId });
    const open = cells.filter(({ state }) => state === CellState.AVAILABLE);
    const cell = open.find(({ kind }) => kind !== ChallengeKind.QUIZ) ?? open[0];
    await finish(bo, await bo.command(Territory, "startAttempt", { worldId, cellId: cell.cellId, difficulty }));
    isMiniGame = cell.kind !== ChallengeKind.QUIZ;
  }
  await ada.command(Studio, "editPlayer", { worldId, playerId: bo.playerId, alias: "Fox" });
  const { ticket } = await ada.ask(Offline, "downloadTicket", { worldId });
  yield;

  const { attempt } = await cy.command(Territory, "startAttempt", { worldId, cellId, difficulty });
  const settings = TeamSettings.encode({ worldId, cellId, difficulty }).finish();
  const { matchId } = await startMatch([ed, flo], "territory", settings);
  await flo.command(Team, "beginTeamAttempt", { matchId });
  await finish(ed, await ed.command(Team, "beginTeamAttempt", { matchId }));
  yield;

  for (const bot of [bo, cy, ed]) await recorder.read(bot, Territory, "getJourney", { worldId });
  await recorder.read(bo, Territory, "getMap", { worldId });
  await recorder.read(bo, Records, "getInventory");
  await recorder.read(bo, Records, "listBests", { worldId });
  await recorder.read(bo, Records, "getLeaderboard", { worldId });
  await recorder.read(flo, Team, "getTeam", { matchId });
  for (const method of ["getDraft", "listQuestions", "listPlayers", "listFirstAnswers"]) {
    await recorder.read(ada, Studio, method, { worldId });
  }
  yield;

  await recorder.command(cy, Territory, "answerQuestion", rightAnswer(attempt), ["attempt.quiz.marked"]);
  await recorder.command(flo, Team, "leaveTeam", { matchId });
  const { hands } = ticket.cells.find(({ challenge }) => challenge.cell.cellId === cellId);
  const answers = hands[0].questions.map((index) => ({ choice: ticket.questions[index].choices.indexOf("Yes") }));
  const result = { worldId, ticketId: ticket.ticketId, number: 1, cellId, difficulty, answers };
  await recorder.command(ada, Offline, "submitOfflineResult", result, ["attempt.status", "attempt.quiz.marked"]);
}
