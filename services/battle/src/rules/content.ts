import type { Attribute, CardKind, Position, Rank, Rarity, Star, Text } from "@orrery/protocol/battle/v1/cards";
import type { NodeKind, PickPurpose } from "@orrery/protocol/battle/v1/run";
import type { Archetype, Keyword, StatusId, Tribe } from "../shared/glossary/index.ts";
import type { ConditionName, CounterName, TargetName, TriggerName } from "./abilities/names.ts";

/** A family of cards that an ability can single out. */
export type Kin = Tribe | Attribute | CardKind;

/** One step of an ability. Its file under effects/ says which of these fields it needs. */
export interface Effect {
  readonly do: string;
  readonly amount?: number;
  /** Multiplies the amount, or the attack and health. */
  readonly per?: CounterName | Kin;
  readonly to?: TargetName;
  readonly only?: Kin;
  readonly attack?: number;
  readonly health?: number;
  readonly status?: StatusId;
  readonly star?: Star;
  readonly position?: Position;
  readonly card?: string;
  readonly enemy?: string;
  readonly rarity?: Rarity;
  readonly purpose?: PickPurpose;
  readonly into?: "hand" | "deck" | "discard";
}

export interface Ability {
  readonly when: TriggerName;
  /** The kin of the seal that set it off. */
  readonly of?: Kin;
  readonly if?: ConditionName | Kin;
  readonly limit?: "turn" | "combat";
  readonly effects: readonly Effect[];
}

export interface Entry {
  readonly key: string;
  readonly name: Text;
  readonly icon: string;
}

export interface CardDesign extends Entry {
  readonly kind: CardKind;
  readonly rarity: Rarity;
  readonly cost: number;
  readonly attribute: Attribute;
  readonly star: Star;
  readonly tribe?: Tribe;
  readonly attack: number;
  readonly health: number;
  readonly attackCost: number;
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
  readonly archetype?: Archetype;
}

export interface UpgradeDesign extends Entry {
  readonly fits?: CardKind;
  readonly attack: number;
  readonly health: number;
  readonly cost: number;
  readonly attackCost: number;
  /** The percentage added to damage, healing and statuses. */
  readonly potency: number;
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
}

export interface RelicDesign extends Entry {
  readonly rarity: Rarity;
  readonly abilities: readonly Ability[];
}

export const AIMS = ["own", "all", "random", "two", "sides", "centre", "weakest", "strongest"] as const;
export type Aim = (typeof AIMS)[number];

export interface EnemyMove {
  /** Each blow's percentage of the enemy's attack. 0 is no attack. */
  readonly power: number;
  readonly blows: number;
  readonly lanes: Aim;
  /** Left out when the moves come round again. */
  readonly once: boolean;
  readonly effects: readonly Effect[];
}

export interface EnemyPhase {
  /** The percentage of its health at which the phase begins. */
  readonly at: number;
  readonly effects: readonly Effect[];
  readonly moves: readonly EnemyMove[];
}

export interface EnemyDesign extends Entry {
  readonly rank: Rank;
  readonly lore: Text;
  readonly attribute: Attribute;
  readonly star: Star;
  readonly position: Position;
  readonly attack: number;
  readonly health: number;
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
  readonly phases: readonly EnemyPhase[];
}

export interface Formation {
  readonly key: string;
  readonly tier: "first" | "opening" | "combat" | "elite" | "boss";
  readonly leader?: string;
  /** By lane. */
  readonly minions: readonly (string | null)[];
}

export interface Act {
  readonly name: Text;
  /** The kinds that each row draws from. The boss's row follows the last. */
  readonly rows: readonly (readonly NodeKind[])[];
  readonly formations: readonly Formation[];
}

export interface EncounterOutcome {
  readonly odds: number;
  readonly story: Text;
  readonly effects: readonly Effect[];
}

export interface EncounterChoice {
  readonly label: Text;
  readonly price: number;
  /** Open only to a deck with enough cards of this kin. */
  readonly needs?: Kin;
  readonly outcomes: readonly EncounterOutcome[];
}

export interface EncounterDesign extends Entry {
  readonly text: Text;
  readonly options: readonly EncounterChoice[];
}

export interface DifficultyDesign {
  readonly name: Text;
  readonly enemyHealthPercent: number;
  readonly enemyAttackPercent: number;
  readonly restPercent: number;
  readonly scorePercent: number;
  readonly curse?: string;
}

export interface StarterDesign {
  readonly attribute: Attribute;
  readonly text: Text;
  readonly cards: readonly string[];
}

export interface UnlockDesign {
  readonly renown: number;
  readonly cards: readonly string[];
  /** One to start with. */
  readonly relic?: string;
}

export interface ByRarity {
  readonly common: number;
  readonly uncommon: number;
  readonly rare: number;
}

export interface Tuning {
  readonly health: number;
  readonly mana: number;
  readonly gold: number;
  readonly enragePercent: number;
  /** Of the health that is missing after a boss. */
  readonly actHealPercent: number;
  readonly goldenPercent: number;
  readonly kinNeeded: number;
  readonly dailyDifficulty: number;
  readonly scorePerCoin: number;
  readonly bounty: Readonly<Record<"combat" | "elite" | "boss", number>>;
  readonly odds: Readonly<Record<"combat" | "elite" | "relic", ByRarity>>;
  readonly prices: { readonly card: ByRarity; readonly relic: ByRarity; readonly removal: number };
  readonly points: Readonly<Record<"floor" | "elite" | "boss" | "flawless" | "aligned" | "victory", number>>;
}

/** All that designers decide, as plain JSON. A run keeps the content that it started with. */
export interface Content {
  readonly cards: readonly CardDesign[];
  readonly upgrades: readonly UpgradeDesign[];
  readonly relics: readonly RelicDesign[];
  readonly enemies: readonly EnemyDesign[];
  readonly acts: readonly Act[];
  readonly encounters: readonly EncounterDesign[];
  readonly starters: readonly StarterDesign[];
  readonly difficulties: readonly DifficultyDesign[];
  /** By rising renown. Content that 0.1.0 stored has none. */
  readonly unlocks?: readonly UnlockDesign[];
  readonly tuning: Tuning;
}
