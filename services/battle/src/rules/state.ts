import { type Attribute, type Position, Rank, type Star } from "@orrery/protocol/battle/v1/cards";
import type { CardCopy, Change, Prompt } from "@orrery/protocol/battle/v1/changes";
import { type RunEnded, RunSetup } from "@orrery/protocol/battle/v1/events";
import { type LogEntry, Outcome } from "@orrery/protocol/battle/v1/log";
import type { MapNode, NodeKind } from "@orrery/protocol/battle/v1/run";
import type { StatusId } from "../shared/glossary/index.ts";

/** A seal on the field, or an enemy. */
export interface Unit {
  readonly id: number;
  readonly key: string;
  /** 0 for an enemy. */
  readonly cardId: number;
  readonly rank: Rank;
  readonly attribute: Attribute;
  slot: number;
  star: Star;
  position: Position;
  attack: number;
  health: number;
  maxHealth: number;
  statuses: Readonly<Record<StatusId, number>>;
  departed: boolean;
  /** A seal's turn so far. */
  attacks: number;
  attacked: boolean;
  switched: boolean;
  /** An enemy's phase, from 0. Its intent may be from the phase before: an intent that was shown is kept. */
  phase: number;
  intent: { readonly phase: number; readonly move: number; readonly lanes: number[] } | undefined;
}

export interface Combat {
  readonly formation: string;
  readonly kind: NodeKind;
  turn: number;
  mana: number;
  maxMana: number;
  manaTax: number;
  bannerShield: number;
  bannerHurt: boolean;
  mysticsThisTurn: number;
  /** Secret. The last card is drawn first. */
  deck: readonly number[];
  hand: readonly number[];
  discard: readonly number[];
  shrine: readonly number[];
  discounts: Readonly<Record<number, number>>;
  /** The turn on which each ability with a limit was last used. */
  spent: Readonly<Record<string, number>>;
  /** Each sorted by slot. */
  seals: Unit[];
  enemies: Unit[];
  departed: readonly Unit[];
  outcome: Outcome;
}

export type Tally = "elite" | "boss" | "flawless" | "aligned" | "removal";

/** Whatever is `readonly` here is replaced and never changed, so copies share it and views remember it. */
export interface Run {
  /** 0 until the run has started. */
  rulesVersion: number;
  setup: RunSetup;
  step: number;
  floor: number;
  /** The step from which this floor's luck counts its moves. */
  floorStep: number;
  health: number;
  maxHealth: number;
  gold: number;
  relics: readonly string[];
  deck: readonly number[];
  /** The deck's cards, and those made or removed on this floor. */
  cards: Readonly<Record<number, CardCopy>>;
  lastCardId: number;
  cardsMadeOnFloor: number;
  act: number;
  nodes: MapNode[];
  path: readonly number[];
  bossFormation: string;
  prompts: readonly Prompt[];
  combat: Combat | undefined;
  log: LogEntry[];
  sequence: number;
  tallies: Readonly<Record<Tally, number>>;
  /** Formations and encounters, which do not come twice while there are others. */
  met: readonly string[];
  seenCards: readonly string[];
  seenRelics: readonly string[];
  seenEnemies: readonly string[];
  ended: RunEnded | undefined;
}

export const NO_RUN: Run = {
  rulesVersion: 0,
  setup: RunSetup.create(),
  step: 0,
  floor: 0,
  floorStep: 0,
  health: 0,
  maxHealth: 0,
  gold: 0,
  relics: [],
  deck: [],
  cards: {},
  lastCardId: 0,
  cardsMadeOnFloor: 0,
  act: 0,
  nodes: [],
  path: [],
  bossFormation: "",
  prompts: [],
  combat: undefined,
  log: [],
  sequence: 0,
  tallies: { elite: 0, boss: 0, flawless: 0, aligned: 0, removal: 0 },
  met: [],
  seenCards: [],
  seenRelics: [],
  seenEnemies: [],
  ended: undefined,
};

/** A copy that changes may be applied to. */
export function draftOf(run: Run): Run {
  const { combat } = run;
  const copies = (units: Unit[]): Unit[] => units.map((unit) => ({ ...unit }));
  return {
    ...run,
    log: [...run.log],
    combat: combat && { ...combat, seals: copies(combat.seals), enemies: copies(combat.enemies) },
  };
}

export function isFighting(run: Run): boolean {
  return run.combat?.outcome === Outcome.UNSPECIFIED;
}

export function combatOf(run: Run): Combat {
  if (!run.combat) throw new Error("The run is not in a combat");
  return run.combat;
}

export function copyOf(run: Run, cardId: number): CardCopy {
  const copy = run.cards[cardId];
  if (!copy) throw new Error(`The run has no card ${cardId}`);
  return copy;
}

export function unitOf(combat: Combat, unitId: number): Unit {
  for (const unit of combat.enemies) if (unit.id === unitId) return unit;
  for (const unit of combat.seals) if (unit.id === unitId) return unit;
  throw new Error(`The combat has no unit ${unitId}`);
}

export function isEnemy(unit: Unit): boolean {
  return unit.cardId === 0;
}

export function leaderOf(combat: Combat): Unit | undefined {
  return combat.enemies.find((enemy) => enemy.rank !== Rank.MINION);
}

export function currentNode(run: Run): MapNode | undefined {
  const nodeId = run.path.at(-1);
  return run.nodes.find((node) => node.id === nodeId);
}

export type Seen = Pick<Run, "seenCards" | "seenRelics" | "seenEnemies">;

export type Fact = NonNullable<Change["what"]>;
