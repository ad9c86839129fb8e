import { Claim, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { required } from "../lists.ts";
import { cardsLeft } from "../table/in-play.ts";
import { CERTAIN, type Ledger } from "./ledger.ts";
import { campOf, type Rulebook, villagerOf } from "./rulebook.ts";

/** How far a report is believed, by what is known of whoever made it. */
const TRUST = { own: 1, proven: 0.9, claimsToFindOut: 0.55, unknown: 0.4, contested: 0.25, couldNotKnow: 0.12 };

export interface Report {
  readonly statement: Statement;
  /** Undefined in the tavern. The bot's own seat for what it found itself. */
  readonly speaker: number | undefined;
}

type Weighed = Report & { readonly trust: number };

/** Undefined while they live. */
export function diedAWolf({ seats }: MatchView, seat: number): boolean | undefined {
  const { alive, card } = required(seats[seat]);
  return alive ? undefined : card?.camp === Camp.WOLVES;
}

function trustIn(view: MatchView, roles: Rulebook, ledger: Ledger, speaker: number | undefined): number {
  if (speaker === undefined) return TRUST.unknown;
  if (speaker === view.me?.seat) return TRUST.own;
  const { card, claimed } = required(view.seats[speaker]);
  // The Mayor is sent hints.
  const otherwise = view.mayor === speaker ? TRUST.unknown : TRUST.couldNotKnow;
  if (card && card.role !== Role.UNSPECIFIED) {
    if (campOf(roles, card.role) !== Camp.VILLAGE) return 0;
    return villagerOf(roles, card.family)?.findsOut ? TRUST.proven : otherwise;
  }
  if (ledger.holds(speaker, Reason.LIE)) return 0;
  if (ledger.holds(speaker, Reason.CLASH)) return TRUST.contested;
  if (claimed !== Family.UNSPECIFIED) return villagerOf(roles, claimed)?.findsOut ? TRUST.claimsToFindOut : otherwise;
  return roles.some(({ findsOut, family }) => findsOut && cardsLeft(view, family) > 0) ? TRUST.unknown : otherwise;
}

/** A wolf too reasons as if innocent, or the reasons that it gives would tell its camp. */
function isDisproved(view: MatchView, { claim, seats }: Statement): boolean {
  if (claim === Claim.NO_WOLF_AMONG) return seats.some((seat) => diedAWolf(view, seat));
  return claim === Claim.WOLF_AMONG && seats.every((seat) => seat === view.me?.seat || diedAWolf(view, seat) === false);
}

/** Returns the pseudos that are said to be wolves', and not yet tied to a name. */
export function weighReports(view: MatchView, roles: Rulebook, ledger: Ledger, heard: readonly Report[]): string[] {
  const me = view.me?.seat;
  for (const { statement, speaker } of heard) {
    if (speaker === undefined || speaker === me || ledger.holds(speaker, Reason.LIE)) continue;
    if (isDisproved(view, statement)) ledger.blame(speaker, CERTAIN / 2, Reason.LIE);
  }
  const reports = heard.map(({ statement, speaker }) => ({
    statement,
    speaker,
    trust: trustIn(view, roles, ledger, speaker),
  }));
  const blame = (seat: number, share: number, { speaker, trust }: Weighed): void => {
    if (speaker === me) ledger.blame(seat, CERTAIN * share, Reason.FINDING);
    else ledger.blame(seat, trust * CERTAIN * share, Reason.HEARSAY, speaker);
  };

  const cleared = new Set<number>();
  for (const { statement, trust } of reports) {
    if (statement.claim !== Claim.NO_WOLF_AMONG) continue;
    for (const seat of statement.seats) {
      ledger.shift(seat, (-trust * CERTAIN) / 2);
      if (trust >= TRUST.unknown) cleared.add(seat);
    }
  }
  const unplaced: string[] = [];
  for (const report of reports) {
    const { claim, seats, pseudo } = report.statement;
    if (claim === Claim.WOLF_PSEUDO) {
      const named = reports.find(({ statement }) => statement.claim === Claim.PSEUDO_OF && statement.pseudo === pseudo);
      if (named?.trust) blame(required(named.statement.seats[0]), 1, report);
      else unplaced.push(pseudo);
    }
    if (claim !== Claim.WOLF_AMONG || seats.some((seat) => diedAWolf(view, seat))) continue;
    const living = seats.filter((seat) => diedAWolf(view, seat) === undefined && seat !== me);
    const open = living.filter((seat) => !cleared.has(seat));
    const left = open.length > 0 ? open : living;
    for (const seat of left) blame(seat, 1 / left.length, report);
  }
  return unplaced;
}
