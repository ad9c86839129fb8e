import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Chart } from "@orrery/protocol/territory/v1/content";
import type { WorldMap } from "@orrery/protocol/territory/v1/map";
import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { CellProgress, GetChallengeResponse, Offer } from "@orrery/protocol/territory/v1/territory";
import { topicName } from "./attempt-view.ts";
import type { Board } from "./board.ts";
import { completedEver, seenCells, type Visit } from "./exploration.ts";
import type { Journey } from "./journey-state.ts";
import { levelAt } from "./levels.ts";
import { DIFFICULTIES, masteryScore, maxScore, quizTerms } from "./scoring.ts";
import { coinsFor } from "./settlement.ts";
import { inLanguage } from "./text.ts";
import type { World } from "./world.ts";

export function mapView(chart: Chart, language: string): WorldMap {
  const { resolution, cells, startCellIds, crossings, outline, bounds, invented } = chart;
  const places = chart.places.map(({ name, lng, lat, cellId }) => ({
    name: inLanguage(name, language),
    lng,
    lat,
    cellId,
  }));
  const regions = chart.regions.map(({ regionId, name, description }) => ({
    regionId,
    name: inLanguage(name, language),
    description: inLanguage(description, language),
  }));
  return { resolution, cells, startCellIds, crossings, outline, places, regions, bounds, invented, streetMap: false };
}

/** In order of id, so that a cell keeps its place from one view to the next. */
export function cellsView(journey: Journey, board: Board): CellProgress[] {
  return Array.from(seenCells(journey.cells, board), ([cellId, { state, bestScore }]) => ({
    cellId,
    state,
    bestScore,
    kind: ChallengeKind.QUIZ,
    refreshesAtMs: 0,
    fresh: false,
  })).sort((one, other) => (one.cellId < other.cellId ? -1 : 1));
}

export function challengeView(
  journey: Journey,
  { board, syllabus }: World,
  { site, cell }: Visit,
  { cellId, language }: { cellId: string; language: string },
): GetChallengeResponse {
  const lesson = syllabus.lesson(site);
  const level = levelAt(completedEver(journey.cells));
  const offers = DIFFICULTIES.map((difficulty): Offer => {
    const terms = quizTerms(difficulty, level, lesson.questionsAtHand);
    return {
      difficulty,
      maxScore: maxScore(terms),
      maxCoins: coinsFor(maxScore(terms), cell.bestScore),
      durationMs: terms.questionCount * terms.timeLimitMs,
      questionCount: terms.questionCount,
      passMark: terms.passMark,
      questionTimeMs: terms.timeLimitMs,
      pointsPerAnswer: terms.pointsPerAnswer,
    };
  });
  return {
    cell: {
      cellId,
      state: cell.state,
      bestScore: cell.bestScore,
      kind: ChallengeKind.QUIZ,
      refreshesAtMs: 0,
      fresh: false,
    },
    description: "",
    treasure: Artifact.UNSPECIFIED,
    level,
    kind: ChallengeKind.QUIZ,
    placeName: inLanguage(board.chart.places.find((place) => place.cellId === cellId)?.name, language),
    regionName: inLanguage(site.region?.name, language),
    topic: topicName(lesson.oneTopic, lesson.hand(Difficulty.NORMAL)[0]?.question, language),
    masteryScore: masteryScore(lesson.questionsAtHand),
    offers,
  };
}
