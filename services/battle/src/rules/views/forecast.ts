import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Forecast } from "@orrery/protocol/battle/v1/combat";
import { hitOn } from "@orrery/stars";
import { absorb } from "../combat/absorb.ts";
import { LANES } from "../limits.ts";
import type { Combat, Unit } from "../state.ts";

interface Body {
  readonly seal: Unit | undefined;
  health: number;
  shield: number;
  ward: number;
  rebirth: number;
  lost: number;
}

export function diesBeforeActing({ health, statuses }: Unit): boolean {
  return statuses.burn + statuses.venom >= health && statuses.rebirth === 0;
}

/** Plays the enemies' blows out on a copy of the player's side, one after another. */
export class Foresight {
  readonly #banner: Body;
  readonly #seals: Body[];

  constructor(combat: Combat, bannerHealth: number) {
    this.#banner = { seal: undefined, health: bannerHealth, shield: combat.bannerShield, ward: 0, rebirth: 0, lost: 0 };
    this.#seals = combat.seals.map((seal) => {
      const { shield, ward, rebirth, burn, venom } = seal.statuses;
      const body = { seal, health: seal.health, shield, ward, rebirth, lost: 0 };
      wound(body, burn);
      wound(body, venom);
      return body;
    });
  }

  get bannerLoss(): number {
    return this.#banner.lost;
  }

  lossOf(seal: Unit): number {
    return this.#seals.find((body) => body.seal === seal)?.lost ?? 0;
  }

  blow(enemy: Unit, lane: number, attack: number, pierce: boolean): Forecast[] {
    const line = this.#seals.filter(({ seal, health }) => seal && seal.slot % LANES === lane && health > 0);
    line.push(this.#banner);
    const hit = hitOn({ attack, attribute: enemy.attribute, star: enemy.star }, line[0]?.seal);
    const forecasts: Forecast[] = [];
    let { damage } = hit;
    for (const body of line) {
      const { blocked, lost, excess } = absorb(damage, body.health, pierce ? 0 : body.shield, body.ward);
      if (body.ward > 0) body.ward -= 1;
      else body.shield -= blocked;
      wound(body, lost);
      body.lost += lost;
      forecasts.push({
        lane,
        targetId: body.seal?.id ?? 0,
        hit: body === line[0] ? hit : undefined,
        healthLost: lost,
        lethal: body.health === 0,
      });
      damage = body.seal?.position === Position.DEFENCE ? 0 : excess;
      if (damage === 0) break;
    }
    return forecasts;
  }
}

function wound(body: Body, amount: number): void {
  body.health = Math.max(0, body.health - amount);
  if (body.health > 0 || body.rebirth === 0 || !body.seal) return;
  body.rebirth -= 1;
  body.health = Math.ceil(body.seal.maxHealth / 2);
}
