import { type CombatView, HandCard, type Unit } from "@orrery/protocol/battle/v1/combat";
import { type CardMoved, type LogEntry, Zone } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";

export const BANNER = 0;

export function unitIn(combat: CombatView | undefined, id: number): Unit | undefined {
  return combat && [...combat.seals, ...combat.enemies, ...combat.departed].find((unit) => unit.id === id);
}

/** The entries that lead from one view to a later one of the same combat, or none if any are missing. */
export function entriesBetween(before: RunView, after: RunView): LogEntry[] {
  if (before.stage?.$case !== "fight" || before.floor !== after.floor) return [];
  const last = before.log.at(-1)?.sequence ?? 0;
  const entries = after.log.filter(({ sequence }) => sequence > last);
  return entries[0]?.sequence === last + 1 ? entries : [];
}

const PILES: Partial<Record<Zone, "deck" | "discard" | "shrine">> = {
  [Zone.DECK]: "deck",
  [Zone.DISCARD]: "discard",
  [Zone.SHRINE]: "shrine",
};

function moveCard(combat: CombatView, { cardId, from, to }: CardMoved, goal: RunView): CombatView {
  const moved = { ...combat, hand: combat.hand.filter((card) => card.cardId !== cardId) };
  const [source, target] = [PILES[from], PILES[to]];
  if (source) moved[source] = moved[source].filter((id) => id !== cardId);
  if (target) moved[target] = [...moved[target], cardId];
  if (to === Zone.HAND) {
    const held = goal.combat?.hand.find((card) => card.cardId === cardId);
    moved.hand.push(held ?? HandCard.create({ cardId, cost: goal.cards[cardId]?.cost ?? 0 }));
  }
  return moved;
}

/**
 * The view after one more entry, on the way to `goal`. It follows what an onlooker would notice, and leaves the rest,
 * such as intents and legal moves, for `goal` to bring.
 */
export function advance(view: RunView, entry: LogEntry, goal: RunView): RunView {
  const run = { ...view, cards: goal.cards, log: [...view.log, entry] };
  const { combat } = run;
  const { what } = entry;
  if (!combat) return run;
  const withCombat = (change: Partial<CombatView>): RunView => ({ ...run, combat: { ...combat, ...change } });
  const withUnit = (id: number, change: (unit: Unit) => Unit | []): RunView => {
    const apply = (units: Unit[]): Unit[] => units.flatMap((unit) => (unit.id === id ? change(unit) : unit));
    return withCombat({ seals: apply(combat.seals), enemies: apply(combat.enemies) });
  };

  switch (what?.$case) {
    case "phaseBegan":
      return withCombat({ turn: what.value.turn });
    case "cardMoved":
      return withCombat(moveCard(combat, what.value, goal));
    case "deckRefilled":
      return withCombat({ deck: combat.discard, discard: [] });
    case "manaChanged":
      return withCombat({ mana: what.value.mana, maxMana: what.value.maxMana });
    case "damaged":
    case "healed": {
      const { targetId, health } = what.value;
      return targetId === BANNER ? { ...run, health } : withUnit(targetId, (unit) => ({ ...unit, health }));
    }
    case "statusChanged": {
      const { targetId, status, amount } = what.value;
      if (targetId === BANNER) return withCombat({ bannerShield: amount });
      return withUnit(targetId, (unit) => ({
        ...unit,
        statuses: [...unit.statuses.filter(({ id }) => id !== status), ...(amount > 0 ? [{ id: status, amount }] : [])],
      }));
    }
    case "positionChanged":
      return withUnit(what.value.unitId, (unit) => ({ ...unit, position: what.value.position }));
    case "starChanged":
      return withUnit(what.value.unitId, (unit) => ({ ...unit, star: what.value.star }));
    case "unitArrived": {
      const unit = unitIn(goal.combat, what.value.unitId);
      if (!unit) return run;
      const side = unit.side?.$case === "seal" ? "seals" : "enemies";
      return withCombat({ [side]: [...combat[side], { ...unit, health: unit.maxHealth, statuses: [] }] });
    }
    case "unitLeft": {
      const left = withUnit(what.value.unitId, () => []);
      return { ...left, combat: left.combat && { ...left.combat, departed: goal.combat?.departed ?? [] } };
    }
    default:
      return run;
  }
}
