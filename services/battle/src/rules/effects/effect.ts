import type { Text } from "@orrery/protocol/battle/v1/cards";
import type { IntentKind } from "@orrery/protocol/battle/v1/combat";
import type { Scope } from "../abilities/scope.ts";
import type { Effect } from "../content.ts";
import type { Unit } from "../state.ts";
import type { Table } from "../table.ts";
import type { Words } from "../text/words.ts";

export type Field = Exclude<keyof Effect, "do">;

export interface Use {
  readonly table: Table;
  readonly scope: Scope;
  readonly effect: Effect;
  /** What `per` counted, or 1. */
  readonly times: number;
  /** The effect's amount, or 1, multiplied by `times`. */
  readonly amount: number;
}

export interface EffectRule {
  /** The fields that a designer must give, and those that they may. */
  readonly needs: readonly Field[];
  readonly takes?: readonly Field[];
  /** Where it can happen. In combat, unless this says otherwise. */
  readonly place?: "journey" | "anywhere";
  /** The only side that it makes sense on. */
  readonly side?: "seal" | "enemy";
  /** How it shows in an enemy's intent. A hex, unless this says otherwise. */
  readonly intent?: IntentKind;
  once?(use: Use): void;
  each?(use: Use, unit: Unit): void;
  /** A clause that starts in lower case and has no full stop. */
  text(words: Words, effect: Effect): Text;
  /** Roughly what one use on one target is worth to the player, in points of damage. The bot plays by it. */
  worth(amount: number, effect: Effect): number;
}
