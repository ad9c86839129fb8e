import type { Finding, NightResolved } from "@orrery/protocol/deduction/v1/events";
import type { Cause } from "@orrery/protocol/deduction/v1/journal";
import type { Camp, District } from "@orrery/protocol/deduction/v1/table";
import { type Seat, seemsAlive } from "../match.ts";
import type { Fact } from "../messages.ts";
import type { RoleDraft } from "../role-draft.ts";

/** The order in which choices resolve. Within a stage, it is by seat. */
export const STAGES = [
  "barricade",
  "prepare",
  "post",
  "betray",
  "attack",
  "harm",
  "tokens",
  "information",
  "corrupt",
  "heal",
] as const;

export type Stage = (typeof STAGES)[number];

/** Someone who spends the night watching a district. */
export interface Post {
  readonly seat: number;
  readonly district: District;
  readonly defence: number;
  /** They are there in person, rather than at home. */
  readonly hiding: boolean;
}

export interface Appearance {
  readonly camp: Camp;
  readonly pseudo: string;
}

/** One phase of a night while it resolves. Roles meet only through what they leave here. */
export class Night<Draft extends RoleDraft = RoleDraft> {
  readonly draft: Draft;
  /** All who seemed alive at nightfall, as they were then. */
  readonly present: readonly Seat[];
  readonly barricaded: Set<number>;
  readonly armed = new Set<number>();
  readonly forged = new Map<number, Appearance>();
  posts: Post[] = [];
  readonly packBallots: { readonly voter: number; readonly target: number }[] = [];
  victim: number | undefined;
  readonly dying: Map<number, Cause[]>;
  readonly wounded: Set<number>;
  readonly repenting: Set<number>;
  readonly corrupted = new Set<number>();
  readonly findings: Finding[];

  constructor(draft: Draft, earlier?: NightResolved) {
    this.draft = draft;
    this.present = draft.match.seats.filter(seemsAlive);
    this.barricaded = new Set(earlier?.barricaded);
    this.victim = earlier?.victim;
    this.dying = new Map(earlier?.dying.map(({ seat, causes }) => [seat, causes]));
    this.wounded = new Set(earlier?.wounded);
    this.repenting = new Set(earlier?.repenting);
    this.findings = [...(earlier?.findings ?? [])];
  }

  harm(seat: number, cause: Cause): void {
    const causes = this.dying.get(seat) ?? [];
    if (!this.barricaded.has(seat) && !causes.includes(cause)) this.dying.set(seat, [...causes, cause].sort());
  }

  saveFrom(seat: number, cause: Cause): void {
    const left = this.dying.get(seat)?.filter((other) => other !== cause) ?? [];
    if (left.length > 0) this.dying.set(seat, left);
    else this.dying.delete(seat);
  }

  /** How a player looks to information roles. */
  appearanceOf(seat: Seat): Appearance {
    return this.forged.get(seat.id) ?? seat;
  }

  whereIs(seat: Seat): District {
    return this.posts.find((post) => post.seat === seat.id && post.hiding)?.district ?? seat.district;
  }

  /** They read it at dawn. */
  tell(seat: Seat, fact: Fact): void {
    this.findings.push({ seat: seat.id, entry: this.draft.entry(fact, true) });
  }

  /** What they were told on earlier nights. */
  toldBefore(seat: Seat): Fact[] {
    const notes = this.draft.match.journal.filter(({ audience }) => audience.includes(seat.id));
    return notes.flatMap(({ entry }) => entry.fact ?? []);
  }

  outcome(): NightResolved {
    return {
      // By seat, as the order in which they were harmed would tell a witch the causes.
      dying: [...this.dying].map(([seat, causes]) => ({ seat, causes })).sort((one, other) => one.seat - other.seat),
      victim: this.victim,
      barricaded: [...this.barricaded],
      wounded: [...this.wounded],
      repenting: [...this.repenting],
      findings: this.findings,
    };
  }
}
