import type { CardSet, GetCompendiumResponse, GetHomeResponse } from "@orrery/protocol/battle/v1/battle";
import { catalogOf } from "../catalog.ts";
import type { Content } from "../content.ts";
import { DAY_MS, type DailyTerms, dailyTerms, dayOf } from "../daily.ts";
import type { Seen } from "../state.ts";
import { borderItemId, discoveries, type Summoner } from "../summoner.ts";
import { difficultyText } from "../text/designs.ts";
import { designFace, enemyFace, offerFace, relicFace, upgradeFace } from "./faces.ts";

export function homeView(
  summoner: Summoner,
  content: Content,
  sets: CardSet[],
  nowMs: number,
  daily: DailyTerms = dailyTerms(dayOf(nowMs), content),
): GetHomeResponse {
  const catalog = catalogOf(content);
  const day = dayOf(nowMs);
  return {
    activeRunId: summoner.active?.runId ?? "",
    difficulties: content.difficulties.map((difficulty, index) => ({
      level: index + 1,
      name: difficulty.name,
      text: difficultyText(difficulty, catalog),
      unlocked: index < summoner.unlocked,
    })),
    starters: content.starters.map(({ attribute, text, cards }) => {
      const golden = summoner.golden.includes(attribute);
      return {
        attribute,
        text,
        golden,
        borderItemId: borderItemId(attribute),
        cards: cards.map((key) => offerFace({ key, golden }, catalog)),
      };
    }),
    daily: {
      day,
      endsAtMs: (day + 1) * DAY_MS,
      ...daily,
      tried: summoner.lastDailyDay >= day,
    },
    sets,
    startingRelics: content.relics
      .filter(({ key }) => summoner.startingRelics.includes(key))
      .map((relic) => relicFace(relic, catalog)),
    runs: summoner.runs,
    victories: summoner.victories,
    bestScore: summoner.bestScore,
    history: [...summoner.history],
  };
}

/** What the run in progress has met counts at once. */
export function compendiumView(summoner: Summoner, activeRun: Seen, content: Content): GetCompendiumResponse {
  const catalog = catalogOf(content);
  const { cards, relics, enemies } = discoveries(summoner, activeRun, content);
  return {
    cards: content.cards.map((card) => designFace(card, catalog)),
    relics: content.relics.map((relic) => relicFace(relic, catalog)),
    enemies: content.enemies.map((enemy) => enemyFace(enemy, catalog)),
    upgrades: content.upgrades.map((upgrade) => upgradeFace(upgrade, catalog)),
    seenCards: [...summoner.seenCards, ...cards],
    seenRelics: [...summoner.seenRelics, ...relics],
    seenEnemies: [...summoner.seenEnemies, ...enemies],
  };
}
