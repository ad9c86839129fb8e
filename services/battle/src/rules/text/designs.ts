import { Rarity, type Text } from "@orrery/protocol/battle/v1/cards";
import type { Catalog } from "../catalog.ts";
import type {
  Aim,
  CardDesign,
  DifficultyDesign,
  Effect,
  EncounterChoice,
  EnemyDesign,
  EnemyMove,
  RelicDesign,
  UpgradeDesign,
} from "../content.ts";
import { effectsText, rulesText } from "./abilities.ts";
import { headed, inTurn, joined, NO_TEXT, sentence, statsText, withKin } from "./words.ts";

const NOTHING: Text = { en: "nothing happens", fr: "rien ne se passe" };
const AIM_TEXTS: Record<Aim, Text> = {
  own: { en: "its lane", fr: "sa voie" },
  all: { en: "every lane", fr: "toutes les voies" },
  random: { en: "one lane", fr: "une voie" },
  two: { en: "two lanes", fr: "deux voies" },
  sides: { en: "the outer lanes", fr: "les voies extérieures" },
  centre: { en: "the middle lane", fr: "la voie centrale" },
  weakest: { en: "your weakest lane", fr: "votre voie la plus fragile" },
  strongest: { en: "the lane with the most attack", fr: "la voie qui a le plus d’attaque" },
};

function when(condition: unknown, en: string, fr: string): Text {
  return condition ? { en, fr } : NO_TEXT;
}

export function cardText(card: CardDesign, catalog: Catalog): Text {
  const { attackCost, tribe } = card;
  const cost =
    attackCost === 0
      ? when(tribe, "Attacks for free.", "Attaque gratuitement.")
      : when(attackCost > 1, `Its attacks cost ${attackCost} mana.`, `Ses attaques coûtent ${attackCost} mana.`);
  return joined([cost, rulesText(card, catalog)], "\n");
}

/** A line for each card that the effects name, since the player may never have seen it. */
function namedCardLines(effects: readonly Effect[], catalog: Catalog): Text[] {
  return [...new Set(effects.flatMap(({ card }) => card ?? []))].map((key) => {
    const card = catalog.card(key);
    const { name, rarity, cost, tribe, attack, health } = card;
    const facts = joined(
      [
        when(rarity === Rarity.CURSE, "curse", "malédiction"),
        when(!card.keywords.includes("unplayable"), `${cost} mana`, `${cost} mana`),
        when(tribe, `${attack} attack, ${health} health`, `${attack} en attaque, ${health} PV`),
      ],
      ", ",
    );
    const head = { en: `${name.en} (${facts.en})`, fr: `${name.fr} (${facts.fr})` };
    const { en, fr } = joined([sentence(head), cardText(card, catalog)], " ");
    return { en: en.replaceAll("\n", " "), fr: fr.replaceAll("\n", " ") };
  });
}

export function relicOfferText(relic: RelicDesign, catalog: Catalog): Text {
  const effects = relic.abilities.flatMap((ability) => ability.effects);
  return joined([rulesText(relic, catalog), ...namedCardLines(effects, catalog)], "\n");
}

export function upgradeText(upgrade: UpgradeDesign, catalog: Catalog): Text {
  const { cost, attackCost, potency } = upgrade;
  const change = (by: number): Text =>
    by < 0 ? { en: `${-by} less`, fr: `${-by} de moins` } : { en: `${by} more`, fr: `${by} de plus` };
  return joined(
    [
      sentence(statsText(upgrade)),
      when(cost, `Costs ${change(cost).en}.`, `Coûte ${change(cost).fr}.`),
      when(attackCost, `Its attacks cost ${change(attackCost).en}.`, `Ses attaques coûtent ${change(attackCost).fr}.`),
      when(potency, `Its abilities are ${potency}% stronger.`, `Ses capacités sont plus fortes de ${potency}\u00a0%.`),
      rulesText(upgrade, catalog),
    ],
    " ",
  );
}

function moveText(enemy: EnemyDesign, { power, blows, lanes, effects }: EnemyMove, catalog: Catalog): Text {
  const force = `${Math.round((enemy.attack * power) / 100)}${blows > 1 ? ` × ${blows}` : ""}`;
  const aim = AIM_TEXTS[lanes];
  const attack = when(power, `attack ${aim.en} for ${force}`, `attaque ${aim.fr} pour ${force}`);
  const parts = [attack, effectsText(effects, catalog)].filter((part) => part.en);
  return sentence(parts.length > 0 ? inTurn(parts) : { en: "wait", fr: "attend" });
}

export function movesText(enemy: EnemyDesign, catalog: Catalog): Text[] {
  return enemy.phases.flatMap(({ at, effects, moves }, index) => {
    const head = { en: `At ${at}% health`, fr: `À ${at}\u00a0% de ses PV` };
    const opening = sentence(effects.length > 0 ? headed(head, effectsText(effects, catalog)) : head);
    return [...(index > 0 ? [opening] : []), ...moves.map((move) => moveText(enemy, move, catalog))];
  });
}

export function optionText({ price, needs, outcomes }: EncounterChoice, catalog: Catalog): Text {
  const { kinNeeded } = catalog.content.tuning;
  const total = outcomes.reduce((sum, { odds }) => sum + odds, 0);
  const results = outcomes.map(({ odds, effects }) => {
    const chance = Math.round((100 * odds) / total);
    const head = when(outcomes.length > 1, `${chance}%`, `${chance}\u00a0%`);
    return sentence(headed(head, effects.length > 0 ? effectsText(effects, catalog) : NOTHING));
  });
  const requirement = withKin(when(needs, `Needs ${kinNeeded} #cards.`, `Demande ${kinNeeded} cartes#.`), needs);
  const offer = joined([requirement, when(price, `Pay ${price} gold.`, `Payez ${price} or.`), ...results], " ");
  const effects = outcomes.flatMap((outcome) => outcome.effects);
  return joined([offer, ...namedCardLines(effects, catalog)], "\n");
}

export function difficultyText(difficulty: DifficultyDesign, catalog: Catalog): Text {
  const {
    enemyHealthPercent: health,
    enemyAttackPercent: attack,
    restPercent: rest,
    scorePercent: score,
    curse,
  } = difficulty;
  const cursed = curse ? catalog.card(curse).name : NO_TEXT;
  return joined(
    [
      when(health !== 100, `Enemies have ${health}% health.`, `Les ennemis ont ${health}\u00a0% de leurs PV.`),
      when(attack !== 100, `Enemies have ${attack}% attack.`, `Les ennemis ont ${attack}\u00a0% de leur attaque.`),
      { en: `A rest heals ${rest}%.`, fr: `Un repos soigne ${rest}\u00a0%.` },
      when(curse, `You start with the curse ${cursed.en}.`, `Vous commencez avec la malédiction ${cursed.fr}.`),
      when(score !== 100, `Your score counts ${score}%.`, `Votre score compte à ${score}\u00a0%.`),
    ],
    " ",
  );
}
