import { Fate, type Mage, type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { GroundChange, TurnResolved } from "@orrery/protocol/runes/v1/events";
import { TurnReport } from "@orrery/protocol/runes/v1/report";
import { type Arena, isStanding } from "../arena.ts";
import { runesByCell } from "../field.ts";

/** The working copy that the phases of one turn write to. The arena that it came from is never changed. */
export class Draft {
  readonly before: Arena;
  readonly size: number;
  readonly mages: Mage[];
  readonly runes: Map<number, Rune>;
  readonly biomes: Element[];
  terrain: Terrain[];
  readonly report: TurnReport;

  constructor(before: Arena, turn: number) {
    this.before = before;
    this.size = before.size;
    this.mages = before.mages.map((mage) => ({ ...mage }));
    this.runes = runesByCell(before.runes);
    this.biomes = [...before.biomes];
    this.terrain = [...before.terrain];
    this.report = TurnReport.fromPartial({ turn });
  }

  get standing(): Mage[] {
    return this.mages.filter(isStanding);
  }

  eliminate(mage: Mage, fate: Fate): void {
    mage.fate = fate;
    this.report.eliminations.push({ seat: mage.seat, fate });
  }

  eliminateTheFallen(): void {
    for (const mage of this.standing) {
      if (this.terrain[mage.cell] === Terrain.CHASM) this.eliminate(mage, Fate.FELL);
      else if (mage.health === 0) this.eliminate(mage, Fate.SLAIN);
    }
  }

  outcome(): TurnResolved & { report: TurnReport } {
    const ground: GroundChange[] = [];
    this.terrain.forEach((terrain, cell) => {
      const biome = terrain === Terrain.CHASM ? Element.UNSPECIFIED : (this.biomes[cell] as Element);
      if (terrain !== this.before.terrain[cell] || biome !== this.before.biomes[cell]) {
        ground.push({ cell, terrain, biome });
      }
    });
    const runes = [...this.runes.values()].filter(({ cell }) => this.terrain[cell] !== Terrain.CHASM);
    return { report: this.report, mages: this.mages, runes: runes.sort((one, other) => one.cell - other.cell), ground };
  }
}
