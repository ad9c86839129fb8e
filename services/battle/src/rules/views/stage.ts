import type { ShopPrompt } from "@orrery/protocol/battle/v1/changes";
import type { RunEnded } from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import {
  RunMode,
  type RunResult,
  type RunView,
  type ShopStage,
  type UpgradeOffer,
} from "@orrery/protocol/battle/v1/run";
import { achievements } from "../achievements.ts";
import { pickable, restHealing } from "../journey/choices.ts";
import { upgradable } from "../journey/offers.ts";
import { removable } from "../journey/shop.ts";
import { reachable } from "../journey/travel.ts";
import { copyOf, isFighting } from "../state.ts";
import type { Reading } from "../table.ts";
import { encounterStage, storyStage } from "./encounter.ts";
import { cardFace, enemyFace, offerFace, relicOfferFace, upgradeFace } from "./faces.ts";

function upgradeOffers(reading: Reading, keys: readonly string[]): UpgradeOffer[] {
  const { run, catalog } = reading;
  return keys.map(catalog.upgrade).map((upgrade) => {
    const cardIds = upgradable(reading, upgrade);
    const upgraded = cardIds.map((cardId) => {
      const copy = copyOf(run, cardId);
      return cardFace({ ...copy, upgrades: [...copy.upgrades, upgrade.key] }, catalog);
    });
    return { upgrade: upgradeFace(upgrade, catalog), cardIds, upgraded };
  });
}

function shopStage({ run, catalog }: Reading, { offers, removalPrice, removalUsed }: ShopPrompt): ShopStage {
  return {
    wares: offers.map((offer) => ({
      price: offer.price,
      sold: offer.sold,
      onSale: offer.onSale,
      item: offer.relic
        ? { $case: "relic", value: relicOfferFace(catalog.relic(offer.key), catalog) }
        : { $case: "card", value: offerFace(offer, catalog) },
    })),
    removalPrice,
    removableCardIds: removalUsed ? [] : removable(run),
  };
}

function result(reading: Reading, { summary, lines, coins }: RunEnded): RunResult {
  const { run, catalog } = reading;
  const outcome = summary?.outcome ?? Outcome.UNSPECIFIED;
  const formation = outcome === Outcome.DEFEAT && run.combat ? catalog.formation(run.combat.formation) : undefined;
  const victor = formation?.leader ?? formation?.minions.find(Boolean);
  return {
    outcome,
    lines,
    coins,
    seed: run.setup.mode === RunMode.DAILY ? "" : run.setup.seed,
    defeatedBy: victor ? enemyFace(catalog.enemy(victor), catalog) : undefined,
    unlockedDifficulty: outcome === Outcome.VICTORY ? run.setup.unlocks : 0,
    day: run.setup.day,
    setId: run.setup.setId,
    startingRelic: run.setup.startingRelic,
    feats: { reasons: achievements(reading, outcome).map(({ reason }) => reason), sinceMs: summary?.endedAtMs ?? 0 },
  };
}

export function stageView(reading: Reading): RunView["stage"] {
  const { run, catalog } = reading;
  if (run.ended) return { $case: "result", value: result(reading, run.ended) };
  if (isFighting(run)) return { $case: "fight", value: {} };
  const question = run.prompts[0]?.kind;
  switch (question?.$case) {
    case "cards":
      return {
        $case: "cardReward",
        value: { cards: question.value.offers.map((offer) => offerFace(offer, catalog)), gold: question.value.gold },
      };
    case "relics":
      return {
        $case: "relicReward",
        value: { relics: question.value.keys.map((key) => relicOfferFace(catalog.relic(key), catalog)) },
      };
    case "rest":
      return {
        $case: "rest",
        value: { heal: restHealing(reading), offers: upgradeOffers(reading, question.value.keys) },
      };
    case "upgrade":
      return { $case: "upgrade", value: { offers: upgradeOffers(reading, question.value.keys) } };
    case "shop":
      return { $case: "shop", value: shopStage(reading, question.value) };
    case "encounter":
      return { $case: "encounter", value: encounterStage(reading, question.value) };
    case "story":
      return { $case: "story", value: storyStage(reading, question.value) };
    case "pick":
      return { $case: "pick", value: { purpose: question.value, cardIds: pickable(reading, question.value) } };
    default:
      return { $case: "travel", value: { nodeIds: reachable(run) } };
  }
}
