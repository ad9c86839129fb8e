import type { CombatView, HandCard, Target } from "@orrery/protocol/battle/v1/combat";
import { isSeal } from "../catalog.ts";
import { resolveAttack, resolveMystic } from "../combat/actions.ts";
import { rehearse } from "../rehearsal.ts";
import { unitOf } from "../state.ts";
import type { Reading, Table } from "../table.ts";
import { BANNER, lossesOver, noLoss } from "./losses.ts";

type Preview = (play: (table: Table) => void) => Target[];

function isFelt({ healthLost, chance }: Target): boolean {
  return healthLost > 0 || chance !== undefined;
}

function aimedAt(unitId: number, losses: readonly Target[]): Target {
  const target = losses.find((loss) => loss.unitId === unitId) ?? noLoss(unitId);
  target.others = losses.filter((loss) => loss !== target && isFelt(loss));
  return target;
}

function previewMystic(held: HandCard, { enemies }: CombatView, preview: Preview): void {
  const { cardId } = held;
  if (held.needsTarget) {
    held.targets = held.targets.map(({ unitId }) =>
      aimedAt(
        unitId,
        preview((table) => resolveMystic(table, cardId, unitOf(table.combat, unitId))),
      ),
    );
    return;
  }
  for (const loss of preview((table) => resolveMystic(table, cardId, undefined))) {
    if (enemies.some(({ id }) => id === loss.unitId)) held.targets.push(loss);
    else if (isFelt(loss)) held.others.push(loss);
  }
}

/** Fills in what each mystic and each attack would do, by rehearsing it. */
export function addPreviews(view: CombatView, known: Reading): void {
  const unitIds = [BANNER, ...view.seals.map(({ id }) => id), ...view.enemies.map(({ id }) => id)];
  const preview: Preview = (play) => lossesOver(rehearse(known, play), unitIds);
  for (const held of view.hand) {
    if (!isSeal(known.card(held.cardId)) && held.refusal !== "card_unplayable") previewMystic(held, view, preview);
  }
  for (const { id, side } of view.seals) {
    if (side?.$case !== "seal") continue;
    side.value.targets = side.value.targets.map(({ unitId }) =>
      aimedAt(
        unitId,
        preview((table) => resolveAttack(table, unitOf(table.combat, id), unitOf(table.combat, unitId))),
      ),
    );
  }
}
