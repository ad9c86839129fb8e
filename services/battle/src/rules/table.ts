import type { Change } from "@orrery/protocol/battle/v1/changes";
import { Random } from "@orrery/rules";
import type { Pending } from "./abilities/scope.ts";
import { apply } from "./apply.ts";
import type { Catalog } from "./catalog.ts";
import type { CardDesign, DifficultyDesign, EnemyDesign, Tuning } from "./content.ts";
import { type Combat, combatOf, copyOf, type Fact, isEnemy, isFighting, type Run, type Unit } from "./state.ts";

/** A run and its content, for reading. */
export class Reading {
  readonly run: Run;
  readonly catalog: Catalog;

  constructor(run: Run, catalog: Catalog) {
    this.run = run;
    this.catalog = catalog;
  }

  get combat(): Combat {
    return combatOf(this.run);
  }

  get tuning(): Tuning {
    return this.catalog.content.tuning;
  }

  get difficulty(): DifficultyDesign {
    return this.catalog.content.difficulties[this.run.setup.difficulty - 1] as DifficultyDesign;
  }

  /** For a rule that counts or searches a pile. A rehearsal must hear of it, because it only guesses at draws. */
  pile(name: "hand" | "shrine"): readonly number[] {
    return this.combat[name];
  }

  /** For an ability that follows an enemy's aim. A rehearsal must hear of it, because it only guesses at new aims. */
  lanesOf(enemy: Unit): readonly number[] {
    return enemy.intent?.lanes ?? [];
  }

  card(cardId: number): CardDesign {
    return this.catalog.designOf(copyOf(this.run, cardId));
  }

  design(unit: Unit): CardDesign | EnemyDesign {
    return isEnemy(unit) ? this.catalog.enemy(unit.key) : this.card(unit.cardId);
  }
}

type FactOf<Case extends Fact["$case"]> = Extract<Fact, { $case: Case }>["value"];

/** Where one move is worked out. The run is a draft, which moves on only through `record`. */
export class Table extends Reading {
  readonly changes: Change[] = [];
  /** Abilities that have been set off and wait their turn. */
  readonly pending: Pending[] = [];
  #random: Random | undefined;
  #combatRandom: Random | undefined;

  record<Case extends Fact["$case"]>($case: Case, value: FactOf<Case>): void {
    const what = { $case, value } as Fact;
    apply(this.run, what);
    this.changes.push({ what });
  }

  /** The luck of this move. It follows from the seeds, so the same moves on the same seeds give the same run. */
  get random(): Random {
    const { floor, step, floorStep, setup } = this.run;
    if (setup.combatSeed && isFighting(this.run)) {
      this.#combatRandom ??= new Random(setup.combatSeed).fork(step);
      return this.#combatRandom;
    }
    this.#random ??= this.luck(`move/${floor}/${step - floorStep}`);
    return this.#random;
  }

  randomUnit(units: readonly Unit[]): Unit {
    return this.random.pick(units);
  }

  /** Luck that does not depend on the moves made, so that two players of one seed meet the same maps and rewards. */
  luck(purpose: string): Random {
    return new Random(this.run.setup.seed).fork(purpose);
  }
}
