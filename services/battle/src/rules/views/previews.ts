import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import type { Target } from "@orrery/protocol/battle/v1/combat";
import type { Hit } from "@orrery/protocol/battle/v1/log";
import { memoized } from "@orrery/rules";
import { hitOn } from "@orrery/stars";
import { countOf } from "../abilities/counters.ts";
import { isChosen } from "../abilities/targets.ts";
import { absorb } from "../combat/absorb.ts";
import { sealHit } from "../combat/attacks.ts";
import { opposite } from "../combat/legality.ts";
import type { CardDesign, Effect } from "../content.ts";
import { isEnemy, type Unit } from "../state.ts";
import type { Reading } from "../table.ts";

export function attackPreview(seal: Unit, enemy: Unit, pierce: boolean): Target {
  const { shield, ward, rebirth } = enemy.statuses;
  const hit = sealHit(seal, enemy);
  const { lost } = absorb(hit.damage, enemy.health, pierce ? 0 : shield, ward);
  return { unitId: enemy.id, hit, healthLost: lost, lethal: lost === enemy.health && rebirth === 0 };
}

/** What a mystic is sure to do to the unit that it is played on, or to every enemy. */
const sureEffects = memoized((card: CardDesign): Effect[] =>
  card.abilities
    .flatMap((ability) => (ability.if || ability.when !== "played" ? [] : ability.effects))
    .filter(({ to, only }) => isChosen(to) || to === "target" || (to === "enemies" && !only)),
);

const DAMAGING: ReadonlySet<string> = new Set(["strike", "damage", "detonate"]);

export const damagesAllEnemies = memoized((card: CardDesign): boolean =>
  sureEffects(card).some((effect) => effect.to === "enemies" && DAMAGING.has(effect.do)),
);

/** The mystic will be in the Shrine, and out of the hand, by the time that it counts. */
function countOncePlayed(reading: Reading, per: Effect["per"]): number {
  return countOf(reading, per) + (per === "shrine" || per === "cast" ? 1 : per === "hand" ? -1 : 0);
}

/** The hit is the first that it deals, and the health lost is that of them all. */
export function mysticPreview(reading: Reading, card: CardDesign, unit: Unit): Target {
  let { health, statuses, position } = unit;
  let first: Hit | undefined;
  for (const { do: name, amount = 1, per, star, status, to, position: turnedTo } of sureEffects(card)) {
    if (to === "enemies" && !isEnemy(unit)) continue;
    const total = amount * countOncePlayed(reading, per);
    if (name === "give" && status) statuses = { ...statuses, [status]: statuses[status] + total };
    if (name === "flip") position = turnedTo ?? opposite(position);
    if (name === "dispel") statuses = { ...statuses, shield: 0, ward: 0, rebirth: 0 };
    if (name === "execute" && health <= total)
      return { unitId: unit.id, hit: first, healthLost: unit.health, lethal: true };
    if (!DAMAGING.has(name)) continue;

    const attack = status ? total * statuses[status] : total;
    const defender = star && { position, attribute: unit.attribute, star: unit.star };
    const hit = hitOn({ attack, attribute: Attribute.UNSPECIFIED, star: star ?? Star.UNSPECIFIED }, defender);
    const { shield, ward } = statuses;
    const { blocked, lost } = absorb(hit.damage, health, shield, ward);
    if (blocked > 0) statuses = ward > 0 ? { ...statuses, ward: ward - 1 } : { ...statuses, shield: shield - blocked };
    health -= lost;
    first ??= hit;
  }
  return {
    unitId: unit.id,
    hit: first,
    healthLost: unit.health - health,
    lethal: health === 0 && statuses.rebirth === 0,
  };
}
