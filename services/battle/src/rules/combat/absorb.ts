export interface Absorbed {
  readonly blocked: number;
  readonly lost: number;
  readonly excess: number;
}

/** How damage divides between Ward, Shield and health. Real blows, previews and forecasts all use it. */
export function absorb(damage: number, health: number, shield: number, ward: number): Absorbed {
  const blocked = ward > 0 ? damage : Math.min(damage, shield);
  const lost = Math.min(damage - blocked, health);
  return { blocked, lost, excess: damage - blocked - lost };
}
