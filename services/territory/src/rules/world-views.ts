import type { WorldMap } from "@orrery/protocol/territory/v1/map";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { CellProgress, GetChallengeResponse } from "@orrery/protocol/territory/v1/territory";
import { cellToLatLng } from "h3-js";
import { topicName } from "./attempt-view.ts";
import { type Challenge, challengeAt } from "./challenge.ts";
import { checkInPoints } from "./check-ins.ts";
import { levelOf, type Outlook } from "./exploration.ts";
import { identityOf } from "./identity.ts";
import { challengeKey, isCompleted, type Journey } from "./journey-state.ts";
import { handOf, knownBest } from "./known-questions.ts";
import { DIFFICULTIES, maxScoreUntimed, quizTerms } from "./scoring.ts";
import { coinsFor } from "./settlement.ts";
import { inLanguage } from "./text.ts";
import type { World } from "./world.ts";

/** One player looking at one edition. */
export interface Viewing {
  readonly journey: Journey;
  readonly world: World;
  readonly outlook: Outlook;
  readonly language: string;
  readonly nowMs: number;
}

/** A name that the organiser gave a cell takes the place of the points in it. */
export function mapView(world: World, language: string): WorldMap {
  const { board, layout } = world;
  const { resolution, cells, crossings, outline, bounds, invented, places, regions, route } = board.chart;
  const named = layout.plan.cells.flatMap(({ cellId, name }) => {
    if (!name || !board.has(cellId)) return [];
    const [lat, lng] = cellToLatLng(cellId);
    return { cellId, name, lat, lng };
  });
  return {
    resolution,
    cells,
    startCellIds: [...layout.gates.startCellIds],
    crossings,
    outline,
    route,
    checkIns: checkInPoints(world),
    places: [...named, ...places.filter(({ cellId }) => !layout.cell(cellId)?.name)].map((place) => ({
      ...place,
      name: inLanguage(place.name, language),
    })),
    regions: regions.map(({ regionId, name, description }) => ({
      regionId,
      name: inLanguage(name, language),
      description: inLanguage(description, language),
    })),
    bounds,
    invented,
    streetMap: layout.plan.streetMap && !invented,
  };
}

export function cellView({ journey, world: { layout }, outlook, nowMs }: Viewing, cellId: string): CellProgress {
  const cell = outlook.seen.get(cellId);
  const { round, refreshesAtMs } = layout.roundAt(cellId, nowMs);
  const kind = layout.kindOf(cellId, round);
  const best = journey.bests[challengeKey({ cellId, kind, round })];
  const fresh = isCompleted(cell) && best === undefined;
  return { cellId, state: cell?.state ?? CellState.UNSEEN, bestScore: best ?? 0, kind, refreshesAtMs, fresh };
}

export function labelsOf(
  { board, layout }: World,
  cellId: string,
  { lesson }: Challenge,
  language: string,
): Pick<GetChallengeResponse, "placeName" | "regionName" | "topic"> {
  const name = layout.cell(cellId)?.name ?? board.chart.places.find((place) => place.cellId === cellId)?.name;
  return {
    placeName: inLanguage(name, language),
    regionName: inLanguage(board.site(cellId)?.region?.name, language),
    topic: lesson ? topicName(lesson.oneTopic, lesson.hand(Difficulty.NORMAL)[0]?.question, language) : "",
  };
}

/** It says nothing of fragments, or a player without the Eye could look for them here. */
export function challengeView(
  viewing: Viewing,
  cellId: string,
  { level = levelOf(viewing.journey), hasTimeBonus = true } = {},
): GetChallengeResponse {
  const { journey, world, language, nowMs } = viewing;
  const challenge = challengeAt(world, cellId, nowMs);
  const { kind, lesson, masteryScore } = challenge;
  const cell = cellView(viewing, cellId);
  const offers = DIFFICULTIES.map((difficulty) => {
    const offer = challenge.offer(difficulty, level);
    const cards = lesson?.hand(difficulty) ?? [];
    const asked = cards.map(({ index, question }) => ({ index, identity: identityOf(question) }));
    const best = Math.max(cell.bestScore, knownBest(journey, handOf(world.edition.bankHash, asked)));
    const maxScore =
      lesson && !hasTimeBonus ? maxScoreUntimed(quizTerms(difficulty, level, cards.length)) : offer.maxScore;
    return { ...offer, maxScore, maxCoins: coinsFor(kind, maxScore, best) };
  });
  return {
    cell,
    kind,
    level,
    twist: challenge.twist,
    masteryScore,
    ...labelsOf(world, cellId, challenge, language),
    description: inLanguage(world.layout.cell(cellId)?.description, language),
    picture: world.layout.cell(cellId)?.picture,
    treasure: world.layout.gates.treasureOn(cellId),
    offers,
  };
}
