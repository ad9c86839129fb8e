import { Fate, type Mage, type Settings } from "@orrery/protocol/runes/v1/arena";
import type { Combination } from "@orrery/protocol/runes/v1/elements";
import type { CombinationDiscovered, TurnResolved } from "@orrery/protocol/runes/v1/events";
import type { JournalEntry, TurnReport } from "@orrery/protocol/runes/v1/report";
import type { ArenaView, FormerHolder } from "@orrery/protocol/runes/v1/runes";
import { memoized } from "@orrery/rules";
import {
  type Arena,
  afterTurn,
  castingAt,
  isStanding,
  legalSteps,
  MAX_HEALTH,
  newArena,
  writeField,
} from "../shared/index.ts";

/** More than the longest match writes. */
const MAX_JOURNAL_ENTRIES = 200;

/** What a match and a sandbox have in common. Nothing here is secret. */
export interface Table {
  readonly rulesVersion: number;
  readonly contentHash: string;
  readonly settings: Settings;
  readonly arena: Arena;
  readonly turn: number;
  readonly report: TurnReport | undefined;
  readonly reportNumber: number;
  readonly journal: readonly JournalEntry[];
  readonly formerHolders: readonly FormerHolder[];
  /** By seat. */
  readonly combinations: readonly (readonly Combination[])[];
}

interface Opening {
  readonly rulesVersion: number;
  readonly contentHash: string;
  readonly settings: Settings | undefined;
  readonly terrain: Uint8Array;
}

export function newTable({ rulesVersion, contentHash, settings, terrain }: Opening, mages: readonly Mage[]): Table {
  if (!settings) throw new Error("An arena was opened without settings");
  return {
    rulesVersion,
    contentHash,
    settings,
    arena: newArena(settings.size, terrain, mages),
    turn: 1,
    report: undefined,
    reportNumber: 0,
    journal: [],
    formerHolders: [],
    combinations: mages.map(() => []),
  };
}

export function withReport(table: Table, arena: Arena, report: TurnReport | undefined): Table {
  return { ...table, arena, report, reportNumber: table.reportNumber + 1 };
}

export function withJournal(table: Table, entries: readonly JournalEntry[]): Table {
  return { ...table, journal: [...table.journal, ...entries].slice(-MAX_JOURNAL_ENTRIES) };
}

export function withTurn(table: Table, event: TurnResolved): Table {
  const entries = table.arena.mages.filter(isStanding).map(({ seat, health }): JournalEntry => {
    const spellId = event.report?.casts.find((cast) => cast.seat === seat)?.spellId ?? "";
    const fate = event.report?.eliminations.find((out) => out.seat === seat)?.fate ?? Fate.UNSPECIFIED;
    return { turn: table.turn, seat, spellId, healthChange: (event.mages[seat]?.health ?? health) - health, fate };
  });
  return withJournal(withReport(table, afterTurn(table.arena, event), event.report), entries);
}

export function withDiscovery(table: Table, { playerId, combination }: CombinationDiscovered): Table {
  const seat = mageOf(table, playerId)?.seat;
  const combinations = table.combinations.map((own, at) => (at === seat && combination ? [...own, combination] : own));
  return { ...table, combinations };
}

export function mageOf(table: Table, playerId: string): Mage | undefined {
  return table.arena.mages.find((mage) => mage.playerId === playerId);
}

/** The same for every seat, all through a turn. */
const fieldOf = memoized(writeField);

export function arenaView(table: Table, viewer: Mage): ArenaView {
  const { arena } = table;
  return {
    field: fieldOf(arena),
    settings: table.settings,
    contentHash: table.contentHash,
    seat: viewer.seat,
    journal: [...table.journal],
    combinations: [...(table.combinations[viewer.seat] ?? [])],
    turn: table.turn,
    mages: [...arena.mages],
    maxHealth: MAX_HEALTH,
    casting: castingAt(arena, viewer.cell),
    steps: legalSteps(arena, viewer),
    report: table.report,
    reportNumber: table.reportNumber,
    formerHolders: [...table.formerHolders],
  };
}
