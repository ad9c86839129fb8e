import type { ChangeKind, Entry } from "@orrery/protocol/deduction/v1/journal";
import type { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import { type Context, Random } from "@orrery/rules";
import { evolve } from "./evolve.ts";
import type { Match } from "./match.ts";
import type { Fact, MatchEvent } from "./messages.ts";
import type { RoleRule } from "./role.ts";
import { ruleOf } from "./roles/index.ts";

/** A decision in the making: the events so far, and the match as they leave it. */
export class Draft {
  match: Match;
  readonly events: MatchEvent[] = [];
  readonly nowMs: number;
  /** For the bots. The rules draw lots. */
  readonly random: Random;
  readonly report: Context["report"];

  constructor(match: Match, { nowMs, random, report }: Omit<Context, "content">) {
    this.report = report;
    this.match = match;
    this.nowMs = nowMs;
    this.random = random;
  }

  emit(event: MatchEvent): void {
    this.events.push(event);
    this.match = evolve(this.match, event);
  }

  /** Takes on all that was done in a draft which began where this one stands. */
  adopt({ events, match }: Draft): void {
    this.events.push(...events);
    this.match = match;
  }

  announce(fact: Fact): void {
    this.emit({ type: "Noted", entry: this.entry(fact, false), audience: [] });
  }

  /** With no audience, it waits for the final account. */
  confide(audience: number[], fact: Fact): void {
    this.emit({ type: "Noted", entry: this.entry(fact, true), audience });
  }

  changeRole(seat: number, kind: ChangeKind, role: Role, camp: Camp): void {
    this.emit({ type: "RoleChanged", seat, role, camp });
    this.confide([seat], { $case: "change", value: { seat, kind, role, camp } });
  }

  /** For roles, which cannot import the list that they are in. */
  ruleOf(role: Role): RoleRule {
    return ruleOf(role);
  }

  entry(fact: Fact, secret: boolean): Entry {
    const { number, kind, day } = this.match.turn.step;
    return { step: number, stepKind: kind, day, secret, fact };
  }

  /** Keyed by day and purpose, so that no draw depends on whether another was made. */
  lot(purpose: string): Random {
    return new Random(this.match.setup.seed).fork(`${this.match.turn.step.day}/${purpose}`);
  }

  /** One of them by lot, if there is any. */
  draw<Item>(purpose: string, items: readonly Item[]): Item | undefined {
    return items.length > 1 ? this.lot(purpose).pick(items) : items[0];
  }
}
