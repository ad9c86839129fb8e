import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import { Direction, MapKind, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import { Spell } from "@orrery/protocol/runes/v1/spells";
import { scenario } from "@orrery/testkit";
import { expect } from "vitest";
import { matchRules } from "../src/rules/match/match.ts";
import { tableOf } from "../src/rules/match/state.ts";
import { loadSpellBook } from "../src/seeds/spell-book.ts";
import {
  ELEMENTS,
  elementNamed,
  elementOf,
  isStanding,
  merge,
  NOTHING,
  nameOf,
  newMage,
  STILL,
} from "../src/shared/index.ts";
import { cellNamed, TERRAIN_MARKS as LEGEND } from "../src/shared/puzzles/setting-up.ts";

export const SEATS = "ABCD";
export const MARKS = Object.keys(LEGEND);

export const seededBook = await loadSpellBook();
/** The real spells, and for each element a plain one of that name which lays a single rune anywhere. */
export const book = {
  spells: [
    ...seededBook.spells,
    ...ELEMENTS.map((element) =>
      Spell.fromPartial({ spellId: nameOf(element), element, strength: 1, range: 12, delay: 2, shape: [{}] }),
    ),
  ],
};

function rowsOf(drawing) {
  return drawing
    .trim()
    .split("\n")
    .map((row) => row.replaceAll(" ", ""));
}

/**
 * A match in progress, from a drawing in which A to D are the mages. A drawing that is not square gets rows of ground.
 * Cells are named as on a map: `a1` is the north-west corner and `b1` lies east of it.
 */
export class DrawnMatch {
  constructor(drawing, { turn = 1, runes = {}, mages = {}, under = ".", biome = "", bots = "", seed = "drawn" } = {}) {
    const rows = rowsOf(drawing);
    this.size = rows[0].length;
    const marks = [...rows.join("").padEnd(this.size ** 2, ".")];
    const terrain = marks.map((mark) => LEGEND[mark] ?? LEGEND[under]);
    const seated = [...SEATS]
      .filter((name) => marks.includes(name))
      .map((name, seat) => ({
        ...newMage(seat, { playerId: name, bot: bots.includes(name) }, marks.indexOf(name)),
        ...mages[name],
      }));
    const laid = Object.entries(runes).map(([places, rune]) =>
      places.split(" ").map((place) => this.#rune(place, rune)),
    );
    const ground = terrain.map((kind, cell) => ({ cell, terrain: kind, biome: elementNamed(biome) ?? NOTHING }));
    const settings = { map: MapKind.PLAIN, size: this.size, turnSeconds: 30 };
    this.game = scenario(matchRules, { content: book, seed });
    const waiting = seated.filter(isStanding).map(({ seat }) => seat);
    const clock = { dueAtMs: this.game.nowMs + 30_000, botsAtMs: this.game.nowMs + 1500 };
    this.game.given(
      { type: "MatchOpened", ...MatchOpened.create({ matchId: "m1", roomId: "r1", rulesVersion: 1, seats: seated }) },
      {
        type: "MatchStarted",
        rulesVersion: 1,
        contentHash: "hash",
        settings,
        mages: seated,
        terrain: Uint8Array.from(terrain, terrainToNumber),
      },
      { type: "TurnResolved", report: undefined, mages: seated, runes: laid.flat(), ground },
      { type: "TurnOpened", turn, waiting, revisable: true, ...clock },
    );
  }

  get table() {
    return tableOf(this.game.state);
  }

  cell(place) {
    return cellNamed(place, this.size);
  }

  mage(name) {
    return this.table.arena.mages[SEATS.indexOf(name)];
  }

  rune(place) {
    const rune = this.table.arena.runes.find(({ cell }) => cell === this.cell(place));
    return rune && { ...rune, element: nameOf(elementOf(rune)) };
  }

  view(name) {
    return matchRules.view(this.game.state, name);
  }

  /** From words such as `east`, `Fire c3` or `north ember b2`. */
  command(name, words = "") {
    const parts = words.split(" ").filter(Boolean);
    const step = Direction[parts[0]?.toUpperCase()];
    const [spellId = "", place = "a1"] = step ? parts.slice(1) : parts;
    const choice = { step: step ?? Direction.UNSPECIFIED, spellId, target: this.cell(place) };
    return { type: "Play", playerId: name, turn: this.table.turn, move: choice };
  }

  choose(name, words) {
    return this.game.when(this.command(name, words));
  }

  resign(name) {
    return this.game.when({ type: "Play", move: "resign", playerId: name, turn: this.table.turn });
  }

  /** One whole turn. Those who are left out pass. */
  play(choices = {}) {
    const standing = this.table.arena.mages.filter(isStanding);
    this.game.after(...standing.map(({ playerId }) => this.command(playerId, choices[playerId])));
    return this;
  }

  /** Compares as many rows as are drawn. */
  shows(drawing) {
    const { terrain, mages } = this.table.arena;
    const marks = terrain.map(
      (kind, cell) =>
        mages.find((mage) => mage.cell === cell && isStanding(mage))?.playerId ??
        MARKS.find((mark) => LEGEND[mark] === kind),
    );
    const rows = rowsOf(drawing);
    expect(rows.map((_, y) => marks.slice(y * this.size, (y + 1) * this.size).join(""))).toEqual(rows);
    return this;
  }

  /** A rune is its layers, as in `Fire Fire`, or `{ of, countdown, push, by }`. It is due this turn unless told otherwise. */
  #rune(place, rune) {
    const { of, countdown = 1, push = STILL, by = "A" } = typeof rune === "string" ? { of: rune } : rune;
    const batch = of.split(" ").map((name, layer) => ({
      element: elementNamed(name),
      seat: SEATS.indexOf(by),
      delay: countdown,
      push: layer === 0 ? push : STILL,
    }));
    return merge(this.cell(place), undefined, batch);
  }
}

export function match(drawing, options) {
  return new DrawnMatch(drawing, options);
}
