import type { CombatView, HandCard, Status, Unit as UnitView } from "@orrery/protocol/battle/v1/combat";
import { frozen, memoized } from "@orrery/rules";
import type { StatusId } from "../../shared/glossary/index.ts";
import { NO_STATUSES } from "../apply-in-combat.ts";
import { intendedMove } from "../combat/intents.ts";
import {
  aimedEffect,
  attackProblem,
  attacksLeft,
  costOf,
  legalTargets,
  playProblem,
  switchProblem,
} from "../combat/legality.ts";
import { byId } from "../combat/piles.ts";
import { attackOf, percent } from "../combat/units.ts";
import type { CardDesign, EnemyDesign } from "../content.ts";
import { ENRAGE_TURN } from "../limits.ts";
import { type Combat, isFighting, type Unit } from "../state.ts";
import type { Reading } from "../table.ts";
import { termsOf } from "../text/abilities.ts";
import { designFace, enemyFace } from "./faces.ts";
import { intentView, moveFace } from "./intent.ts";
import { noLoss } from "./losses.ts";

const unordered = memoized(byId);
const enemyTerms = memoized((design: EnemyDesign) => termsOf(design));

function statusList(statuses: Unit["statuses"]): Status[] {
  if (statuses === NO_STATUSES) return [];
  const list: Status[] = [];
  let id: StatusId;
  for (id in statuses) if (statuses[id] > 0) list.push({ id, amount: statuses[id] });
  return list;
}

function handCard(reading: Reading, cardId: number): HandCard {
  const aimed = aimedEffect(reading.card(cardId));
  return {
    cardId,
    cost: costOf(reading, cardId),
    refusal: isFighting(reading.run) ? (playProblem(reading, cardId) ?? "") : "wrong_stage",
    needsTarget: aimed !== null,
    targets: aimed ? legalTargets(reading, aimed).map(({ id }) => noLoss(id)) : [],
    others: [],
  };
}

function sealSide(reading: Reading, seal: Unit, card: CardDesign): UnitView["side"] {
  const idle = seal.departed || !isFighting(reading.run);
  const value = {
    cardId: seal.cardId,
    attackCost: card.attackCost,
    attackRefusal: idle ? "wrong_stage" : (attackProblem(seal, card, reading.combat.mana) ?? ""),
    switchRefusal: idle ? "wrong_stage" : (switchProblem(seal) ?? ""),
    targets: idle ? [] : reading.combat.enemies.map(({ id }) => noLoss(id)),
    threat: 0,
    threatLethal: false,
    threatChance: undefined,
    attacksLeft: attacksLeft(seal, card),
  };
  return { $case: "seal", value };
}

function enemySide(reading: Reading, enemy: Unit, design: EnemyDesign): UnitView["side"] {
  const move = intendedMove(reading, enemy);
  const passive = enemyTerms(design);
  const intended = move ? moveFace(move, reading.catalog).terms : [];
  const value = {
    rank: enemy.rank,
    intent: intentView(reading, enemy),
    phase: enemy.phase + 1,
    phaseThresholds:
      design.phases.length === 1 ? [] : design.phases.slice(1).map(({ at }) => percent(enemy.maxHealth, at)),
    terms: intended.length === 0 ? passive : [...new Set([...passive, ...intended])],
  };
  return { $case: "enemy", value };
}

function unitView(reading: Reading, unit: Unit): UnitView {
  const { catalog } = reading;
  const { id, key, attribute, star, position, health, maxHealth, slot } = unit;
  const design = reading.design(unit);
  const { name, text, icon } = "phases" in design ? enemyFace(design, catalog) : designFace(design, catalog);
  return {
    id,
    key,
    name,
    text,
    icon,
    attribute,
    star,
    position,
    health,
    maxHealth,
    slot,
    attack: attackOf(unit),
    statuses: statusList(unit.statuses),
    keywords: design.keywords as string[],
    side: "phases" in design ? enemySide(reading, unit, design) : sealSide(reading, unit, design),
  };
}

/** A unit that has left never changes again. */
const departedViews = new WeakMap<Combat["departed"], UnitView[]>();

function departedView(reading: Reading): UnitView[] {
  const { departed } = reading.combat;
  if (departed.length === 0) return [];
  if (!departedViews.has(departed))
    departedViews.set(
      departed,
      departed.map((unit) => frozen(unitView(reading, unit))),
    );
  return departedViews.get(departed) as UnitView[];
}

/** The field as it stands. `addPreviews` and `addForecast` fill in what would happen next. */
export function combatView(reading: Reading): CombatView {
  const { combat } = reading;
  return {
    turn: combat.turn,
    mana: combat.mana,
    maxMana: combat.maxMana,
    hand: combat.hand.map((cardId) => handCard(reading, cardId)),
    deck: unordered(combat.deck),
    discard: combat.discard as number[],
    shrine: combat.shrine as number[],
    seals: combat.seals.map((seal) => unitView(reading, seal)),
    enemies: combat.enemies.map((enemy) => unitView(reading, enemy)),
    departed: departedView(reading),
    bannerShield: combat.bannerShield,
    bannerThreat: 0,
    bannerThreatLethal: false,
    bannerThreatChance: undefined,
    enrageTurn: ENRAGE_TURN,
    outcome: combat.outcome,
  };
}
