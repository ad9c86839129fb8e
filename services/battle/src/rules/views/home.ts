import type { CardSet, GetCompendiumResponse, GetHomeResponse, Unlock } from "@orrery/protocol/battle/v1/battle";
import { catalogOf } from "../catalog.ts";
import type { Content, UnlockDesign } from "../content.ts";
import { DAY_MS, type DailyTerms, dailyTerms, dayOf } from "../daily.ts";
import type { Seen } from "../state.ts";
import { borderItemId, discoveries, type Summoner } from "../summoner.ts";
import { difficultyText } from "../text/designs.ts";
import { startingRelicsOf } from "../unlocks.ts";
import { designFace, enemyFace, offerFace, relicFace, remembered, upgradeFace } from "./faces.ts";

const unlockFace = remembered((unlock: UnlockDesign, catalog): Unlock => {
  const { renown, cards, relic } = unlock;
  return {
    renown,
    previousRenown: catalog.content.unlocks?.findLast((other) => other.renown < renown)?.renown ?? 0,
    cards: cards.map((key) => designFace(catalog.card(key), catalog)),
    relic: relic ? relicFace(catalog.relic(relic), catalog) : undefined,
  };
});

function progress(
  { renown, history }: Summoner,
  content: Content,
): Pick<GetHomeResponse, "renown" | "nextUnlock" | "latestUnlocks"> {
  const unlocks = (content.unlocks ?? []).map((unlock) => unlockFace(unlock, catalogOf(content)));
  const before = renown - (history[0]?.score ?? 0);
  return {
    renown,
    nextUnlock: unlocks.find((unlock) => unlock.renown > renown),
    latestUnlocks: unlocks.filter((unlock) => unlock.renown > before && unlock.renown <= renown),
  };
}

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
    startingRelics: startingRelicsOf(summoner, content).map((key) => relicFace(catalog.relic(key), catalog)),
    ...progress(summoner, content),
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
  const locked = content.unlocks?.filter(({ renown }) => renown > summoner.renown) ?? [];
  return {
    lockedCards: Object.fromEntries(locked.flatMap(({ cards, renown }) => cards.map((key) => [key, renown]))),
    lockedRelics: Object.fromEntries(locked.flatMap(({ relic, renown }) => (relic ? [[relic, renown]] : []))),
    cards: content.cards.map((card) => designFace(card, catalog)),
    relics: content.relics.map((relic) => relicFace(relic, catalog)),
    enemies: content.enemies.map((enemy) => enemyFace(enemy, catalog)),
    upgrades: content.upgrades.map((upgrade) => upgradeFace(upgrade, catalog)),
    seenCards: [...summoner.seenCards, ...cards],
    seenRelics: [...summoner.seenRelics, ...relics],
    seenEnemies: [...summoner.seenEnemies, ...enemies],
  };
}
