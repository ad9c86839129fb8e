import { Attribute, Position } from "@orrery/protocol/battle/v1/cards";
import { RunSetup } from "@orrery/protocol/battle/v1/events";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import { scenario } from "@orrery/testkit";
import { attacking, casting, END_TURN, summoning, switching, travelTo } from "../src/rules/bot/moves.ts";
import { runRules } from "../src/rules/run.ts";
import { runView } from "../src/rules/views/run.ts";
import { loadContent } from "../src/seeds/load.ts";
import * as schemas from "../src/seeds/schemas/index.ts";

export const CONTENT = loadContent();
export const { ATTACK, DEFENCE } = Position;
export const PLAYER = "ada";

const words = (text) => ({ en: text, fr: text });
const entry = (key) => ({ key, name: words(key), icon: key });

// Designs are written as a designer would write them. Unless a test says otherwise, no star or STAB applies.

export function seal(key, fields = {}) {
  const usual = {
    kind: "seal",
    rarity: "common",
    cost: 0,
    attribute: "earth",
    star: "dreams",
    tribe: "beast",
    attack: 50,
    health: 100,
  };
  return schemas.card.parse({ ...entry(key), ...usual, ...fields });
}

export function mystic(key, abilities, fields = {}) {
  return schemas.card.parse({ ...entry(key), kind: "mystic", rarity: "common", cost: 0, abilities, ...fields });
}

export function foe(key, fields = {}) {
  const usual = {
    rank: "leader",
    lore: words(key),
    attribute: "wind",
    star: "thunder",
    attack: 60,
    health: 1000,
    moves: [{}],
  };
  return schemas.enemy.parse({ ...entry(key), ...usual, ...fields });
}

export const minion = (key, fields = {}) => foe(key, { rank: "minion", health: 100, ...fields });
export const relic = (key, abilities) => schemas.relic.parse({ ...entry(key), rarity: "common", abilities });

/** A run, played through `decide` and seen through its view. */
export class Playing {
  constructor(content, setup = {}) {
    this.content = content;
    const usual = {
      runId: "run",
      playerId: PLAYER,
      seed: "seed",
      mode: RunMode.STANDARD,
      difficulty: 1,
      attributes: [Attribute.FIRE, Attribute.WATER],
    };
    this.game = scenario(runRules, { content }).after({
      type: "StartRun",
      setup: RunSetup.create({ ...usual, ...setup }),
    });
  }

  get view() {
    return runView(this.game.state, this.content);
  }

  get combat() {
    return this.view.combat;
  }

  get stage() {
    return this.view.stage.value;
  }

  command(move) {
    return { type: "MakeMove", playerId: this.game.state.setup.playerId, step: this.game.state.step, move };
  }

  make(...moves) {
    for (const move of moves) this.game.after(this.command(move));
    return this;
  }

  /** The code that the move is refused with. */
  refusalOf(move) {
    return this.game.when(this.command(move)).decision.code;
  }

  keys(cardIds) {
    const { cards } = this.view;
    return cardIds.map((cardId) => cards[cardId].key);
  }

  get hand() {
    return this.keys(this.combat.hand.map(({ cardId }) => cardId));
  }

  cardId(key) {
    return this.combat.hand[this.hand.indexOf(key)].cardId;
  }

  unit(key) {
    const { seals, enemies } = this.combat;
    return [...seals, ...enemies].find((unit) => unit.key === key);
  }

  status(key, id) {
    return this.unit(key).statuses.find((status) => status.id === id)?.amount ?? 0;
  }

  logged(kind) {
    return this.view.log.filter(({ what }) => what.$case === kind).map(({ what }) => what.value);
  }

  summon(key, slot = 1, position = ATTACK) {
    return this.make(summoning(this.cardId(key), slot, position));
  }

  cast(key, target) {
    return this.make(casting(this.cardId(key), target && this.unit(target).id));
  }

  attack(key, target = "foe") {
    return this.make(attacking(this.unit(key).id, this.unit(target).id));
  }

  switch(key) {
    return this.make(switching(this.unit(key).id));
  }

  endTurn(turns = 1) {
    return this.make(...Array(turns).fill(END_TURN));
  }
}

/** Content with this deck, and one act in which every fight is against these enemies. */
export function smallContent({
  deck = [],
  leader = foe("foe"),
  minions = [],
  others = [],
  relics = [],
  rows = ["combat"],
  tuning = {},
  ...rest
}) {
  const tiers = ["opening", "combat", "elite", "boss"];
  const formations = tiers.map((tier) => ({
    key: tier,
    tier,
    leader: leader.key,
    minions: minions.map((enemy) => enemy?.key ?? null),
  }));
  return {
    ...CONTENT,
    cards: [...CONTENT.cards, ...new Set(deck), ...others.filter((design) => design.kind)],
    enemies: [leader, ...minions.filter(Boolean), ...others.filter((design) => design.phases)],
    relics,
    starters: [{ attribute: Attribute.FIRE, text: words("deck"), cards: deck.map(({ key }) => key) }],
    acts: [schemas.act.parse({ name: words("act"), rows: rows.map((kind) => [kind]), formations })],
    tuning: { ...CONTENT.tuning, health: 500, mana: 5, enragePercent: 15, ...tuning },
    ...rest,
  };
}

/** A run that has just entered its first node. A deck of five cards or fewer is all in hand. */
export function arena(options, setup = {}) {
  const playing = new Playing(smallContent(options), { startingRelic: options.relics?.[0]?.key, ...setup });
  if (playing.view.stage.$case === "relicReward") playing.make({ action: { $case: "leave", value: {} } });
  return playing.make(travelTo(1));
}
