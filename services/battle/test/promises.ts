import { Departure, Phase } from "@orrery/protocol/battle/v1/log";
import { RunView } from "@orrery/protocol/battle/v1/run";
import { attacking, casting, choice, END_TURN, HEAL, picking, upgrading } from "../src/rules/bot/moves.ts";
import { makeMove } from "../src/rules/moves.ts";
import { draftOf } from "../src/rules/state.ts";
import { Table } from "../src/rules/table.ts";

// Holds what a view says would happen against what then does, with the run's real deck and dice.

/** A move's facts, up to the end of the combat if it ends. */
function factsOf({ changes }) {
  const facts = changes.map(({ what }) => ({ kind: what.$case, ...what.value }));
  const end = facts.findIndex(({ kind }) => kind === "combatEnded");
  return end < 0 ? facts : facts.slice(0, end);
}

/** Follows the unit's health through the move, and adds up each fall in it. */
function fateOf(table, unitId) {
  const facts = factsOf(table);
  const wounds = facts.filter(({ kind, targetId }) => kind === "damaged" && targetId === unitId);
  const destroyed = facts.some((fact) => fact.unitId === unitId && fact.departure === Departure.DESTROYED);
  const unspent = destroyed ? table.combat.departed.find(({ id }) => id === unitId).health : 0;
  return {
    lost: wounds.reduce((sum, { amount }) => sum + amount, unspent),
    fell: unitId === 0 ? table.run.health === 0 : destroyed,
  };
}

export class Audit {
  broken = [];
  /** How many promises of each kind were met. */
  checked = {};

  count(kind) {
    this.checked[kind] = (this.checked[kind] ?? 0) + 1;
  }

  check(kind, holds, details) {
    this.count(kind);
    if (!holds) this.broken.push(`${this.run.setup.seed}, step ${this.run.step}, ${kind}: ${JSON.stringify(details)}`);
  }

  same(kind, promised, happened) {
    this.check(kind, JSON.stringify(promised) === JSON.stringify(happened), { promised, happened });
  }

  after(move) {
    const table = new Table(draftOf(this.run), this.catalog);
    const refusal = makeMove(table, move);
    if (refusal) throw new Error(`${JSON.stringify(move)} was offered, and refused with ${refusal}`);
    return table;
  }

  /** A unit that the preview leaves out is promised no loss. */
  losses(kind, table, unitIds, promises) {
    for (const id of unitIds) {
      const { healthLost = 0, lethal = false, chance } = promises.find(({ unitId }) => unitId === id) ?? {};
      const { lost, fell } = fateOf(table, id);
      const isWithin = lost >= healthLost && lost <= chance?.mostLost && (fell ? chance.mayFall : !lethal);
      if (!chance) this.same(fell ? `${kind} that kills` : kind, [id, healthLost, lethal], [id, lost, fell]);
      else if (chance.rough) this.count("rough");
      else this.check(`${kind} by chance`, isWithin, { id, healthLost, lethal, chance, lost, fell });
    }
  }

  intent(table, { id, side }) {
    const { intent } = side.value;
    if (intent.byChance) return this.count("intent by chance");
    const facts = factsOf(table);
    const start = facts.findIndex(({ kind, unitId }) => kind === "enemyActed" && unitId === id);
    const hasLeft = facts.some(({ kind, unitId }) => kind === "unitLeft" && unitId === id);
    if (start < 0) return this.same("forestalled intent", [intent.forecasts, intent.forestalled], [[], hasLeft]);
    const end = facts.findIndex(({ phase }) => phase === Phase.START);
    const own = facts.slice(start, end < 0 ? undefined : end).filter(({ sourceId }) => sourceId === id);
    const wounds = own.filter(({ cause }) => cause === "attack" || cause === "overflow");
    const hits = own.filter((fact, at) => fact.kind === "attacked" && own[at + 1]?.cause === "attack");
    const blows = intent.forecasts.filter(({ hit }) => hit?.damage !== 0);
    this.same(
      "intent",
      [
        intent.cancelled,
        blows.map(({ targetId, healthLost }) => [targetId, healthLost]),
        blows.flatMap(({ hit }) => hit ?? []),
      ],
      [facts[start].stunned, wounds.map(({ targetId, amount }) => [targetId, amount]), hits.map(({ hit }) => hit)],
    );
    for (const { hit } of hits) this.same("intent's attack", intent.attack, hit.attack);
    for (const { lane, targetId } of blows) {
      const seal = this.run.combat.seals.find((unit) => unit.id === targetId);
      this.check("lane", intent.lanes.includes(lane) && (!seal || seal.slot % 3 === lane), { lane, targetId });
    }
  }

  fight({ hand, seals, enemies, ...combat }) {
    const own = [0, ...seals.map(({ id }) => id)];
    const all = [...own, ...enemies.map(({ id }) => id)];
    for (const { cardId, refusal, needsTarget, targets, others } of hand) {
      if (refusal || this.view.cards[cardId].tribe) continue;
      if (!needsTarget) this.losses("spell", this.after(casting(cardId)), all, [...targets, ...others]);
      for (const target of needsTarget ? targets : [])
        this.losses("spell", this.after(casting(cardId, target.unitId)), all, [target, ...target.others]);
    }
    for (const { id, side } of seals) {
      for (const target of side.value.attackRefusal ? [] : side.value.targets) {
        const table = this.after(attacking(id, target.unitId));
        this.losses("attack", table, all, [target, ...target.others]);
        this.same("blow", target.hit, factsOf(table).find(({ kind }) => kind === "attacked").hit);
      }
    }
    const ended = this.after(END_TURN);
    this.losses("forecast", ended, own, [
      {
        unitId: 0,
        healthLost: combat.bannerThreat,
        lethal: combat.bannerThreatLethal,
        chance: combat.bannerThreatChance,
      },
      ...seals.map(({ id, side: { value } }) => {
        return { unitId: id, healthLost: value.threat, lethal: value.threatLethal, chance: value.threatChance };
      }),
    ]);
    for (const enemy of enemies) this.intent(ended, enemy);
  }

  shop({ wares, removalPrice, removableCardIds }) {
    const paidFor = (move) => this.run.gold - this.after(move).run.gold;
    for (const [index, { price, sold }] of wares.entries())
      if (!sold && price <= this.run.gold) this.same("price", price, paidFor(choice(index)));
    if (removableCardIds.length > 0 && removalPrice <= this.run.gold)
      this.same("price", removalPrice, paidFor(picking(removableCardIds[0])));
  }

  upgrade({ offers }) {
    for (const { upgrade, cardIds, upgraded } of offers) {
      const table = this.after(upgrading(cardIds[0], upgrade.key));
      this.same("upgrade", upgraded[0], this.viewOf(table.run).cards[cardIds[0]]);
    }
  }

  rest(stage) {
    this.same("rest", stage.heal, this.after(HEAL).run.health - this.run.health);
    this.upgrade(stage);
  }

  encounter({ options }) {
    const figure = (text, words) => Number(text.match(new RegExp(words))?.[1] ?? 0);
    for (const [index, { text, refusal }] of options.entries()) {
      if (refusal) continue;
      const table = this.after(choice(index));
      const told = this.viewOf(table.run).stage.value.effects.en.toLowerCase();
      this.check("encounter", text.en.toLowerCase().includes(told), { promised: text.en, told });
      if (/relic|maximum/.test(told)) continue;
      const health = figure(told, "regains (\\d+)") - figure(told, "loses (\\d+)");
      const gold = figure(told, "gain (\\d+) gold") - figure(told, "lose (\\d+) gold") - figure(text.en, "Pay (\\d+)");
      this.same("story", [health, gold], [table.run.health - this.run.health, table.run.gold - this.run.gold]);
    }
  }

  travel({ nodeIds }) {
    const { boss, nodes } = this.view.map;
    if (nodeIds[0] !== nodes.at(-1).id) return;
    const arrival = factsOf(this.after({ action: { $case: "travel", value: { nodeId: nodeIds[0] } } }));
    const { attack, health } = arrival.find(({ kind, key }) => kind === "unitPlaced" && key === boss.key);
    this.same("boss", [boss.attack, boss.health], [attack, health]);
  }

  /** Tries every move that the run's view says something of. */
  audit(run, catalog, viewOf) {
    const view = viewOf(run);
    Object.assign(this, { run, catalog, view, viewOf });
    if (run.step % 25 === 0) RunView.encode(view);
    const { $case, value } = view.stage;
    if ($case !== "result") this[$case]?.($case === "fight" ? view.combat : value);
    return view;
  }
}
