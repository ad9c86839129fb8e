import type { Effect } from "../content.ts";
import { effectNamed } from "../effects/index.ts";
import { MAX_CHAIN, MAX_NUMBER } from "../limits.ts";
import type { Table } from "../table.ts";
import { holds } from "./conditions.ts";
import { countOf } from "./counters.ts";
import type { Pending, Scope } from "./scope.ts";
import { targetsOf } from "./targets.ts";

export function perform(table: Table, effects: readonly Effect[], scope: Scope): void {
  for (const effect of effects) {
    const rule = effectNamed(effect.do);
    const times = countOf(table, effect.per);
    const use = { table, scope, effect, times, amount: Math.min(MAX_NUMBER, (effect.amount ?? 1) * times) };
    rule.once?.(use);
    if (!effect.to) continue;
    for (const unit of targetsOf(table, effect, scope)) if (!unit.departed) rule.each?.(use, unit);
  }
}

function fire(table: Table, { ability, scope, relicKey, index }: Pending): void {
  const { self } = scope;
  const outlivesOwner = ability.when === "destroyed" || ability.when === "attacked" || ability.when === "attacks";
  if ((self?.departed && !outlivesOwner) || !holds(table, ability.if, scope)) return;
  if (ability.limit) {
    const name = `${self?.id ?? relicKey}/${index}`;
    const lastUsed = table.combat.spent[name];
    if (lastUsed !== undefined && (ability.limit === "combat" || lastUsed === table.combat.turn)) return;
    table.record("abilitySpent", { ability: name });
  }
  if (self || relicKey) table.record("abilityFired", { unitId: self?.id ?? 0, relicKey });
  perform(table, ability.effects, scope);
}

/** Resolves the waiting abilities in the order that they were set off, and those that they set off in turn. */
export function settle(table: Table): void {
  for (let fired = 0; table.pending.length > 0; fired++) {
    if (fired === MAX_CHAIN) {
      table.pending.length = 0;
      table.record("chainCut", {});
      return;
    }
    fire(table, table.pending.shift() as Pending);
  }
}
