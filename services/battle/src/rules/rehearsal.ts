import { Zone } from "@orrery/protocol/battle/v1/log";
import { Random } from "@orrery/rules";
import { byId } from "./combat/piles.ts";
import { MAX_REHEARSALS } from "./limits.ts";
import { draftOf, type Unit } from "./state.ts";
import { Reading, Table } from "./table.ts";

/** What rehearsals start from: the run with no seed, and with its deck sorted. */
export function withoutSecrets({ run, catalog }: Reading): Reading {
  const combat = run.combat && { ...run.combat, deck: byId(run.combat.deck) };
  return new Reading({ ...run, setup: { ...run.setup, seed: "", combatSeed: "" }, log: [], combat }, catalog);
}

/** Stands in for shuffles and aims, which seldom bear on a figure. */
class Guess extends Random {
  wasMade = false;

  override below(bound: number): number {
    if (bound > 1) this.wasMade = true;
    return 0;
  }
}

/** A move played by the real rules on a copy, in one of the ways in which chance can fall. */
export class Rehearsal extends Table {
  /** Each random target so far: the candidate that was taken, and how many there were. */
  readonly rolls: { readonly taken: number; readonly candidates: number }[] = [];
  /** A rule has read something that was only guessed. */
  restsOnGuess = false;
  readonly #script: readonly number[];
  #guess: Guess | undefined;

  /** The script names the candidates to take at the first rolls. Later rolls take the first. */
  constructor(known: Reading, script: readonly number[] = []) {
    super(draftOf(known.run), known.catalog);
    this.#script = script;
  }

  override get random(): Random {
    this.#guess ??= new Guess("");
    return this.#guess;
  }

  override randomUnit(units: readonly Unit[]): Unit {
    const taken = this.#script[this.rolls.length] ?? 0;
    this.rolls.push({ taken, candidates: units.length });
    return units[taken] as Unit;
  }

  override pile(name: "hand" | "shrine"): readonly number[] {
    this.restsOnGuess ||=
      this.#guess?.wasMade ||
      this.changes.some(({ what }) => what?.$case === "cardMoved" && what.value.from === Zone.DECK);
    return super.pile(name);
  }

  override lanesOf(enemy: Unit): readonly number[] {
    this.restsOnGuess ||= this.changes.some(
      ({ what }) => what?.$case === "intentChosen" && what.value.unitId === enemy.id,
    );
    return super.lanesOf(enemy);
  }
}

export interface Rehearsals {
  /** At least one. */
  readonly ways: readonly Rehearsal[];
  /** The move can also go in ways that are not among these. */
  readonly rough: boolean;
}

/** Counts on as an odometer does, and is undefined after the last way. */
function nextScript({ rolls }: Rehearsal): number[] | undefined {
  const last = rolls.findLastIndex(({ taken, candidates }) => taken + 1 < candidates);
  return last < 0
    ? undefined
    : rolls.slice(0, last + 1).map(({ taken }, index) => (index === last ? taken + 1 : taken));
}

/** Plays a move once for each way in which its random targets can fall. */
export function rehearse(known: Reading, play: (table: Table) => void): Rehearsals {
  const ways: Rehearsal[] = [];
  let script: number[] | undefined = [];
  while (script && ways.length < MAX_REHEARSALS) {
    const way: Rehearsal = new Rehearsal(known, script);
    play(way);
    ways.push(way);
    script = nextScript(way);
  }
  return { ways, rough: script !== undefined || ways.some((way) => way.restsOnGuess) };
}
