import { Mark } from "@orrery/protocol/deduction/v1/events";
import { Cause, ChangeKind, type Death } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { inPack, leadsSect, sectStands } from "../camps.ts";
import { dissolveLeaderlessSect, kill, obituary } from "../deaths.ts";
import type { Draft } from "../draft.ts";
import { everyone, idsOf, inPlay, type Seat, seatAt, seemsAlive } from "../match.ts";
import { TOKENS_TO_CONVERT } from "../powers/tokens.ts";
import { ROLES, ruleOf } from "../roles/index.ts";
import type { Night } from "./night.ts";

export function dawn(night: Night<Draft>): void {
  const { draft } = night;
  const sleepers = idsOf(draft.match.seats.filter((seat) => seat.paralysed));
  for (const { id: seat, wounded, paralysed } of draft.match.seats) {
    if (wounded) draft.emit({ type: "MarkLifted", seat, mark: Mark.WOUNDED });
    if (paralysed) draft.emit({ type: "MarkLifted", seat, mark: Mark.PARALYSED });
  }

  const deaths = settleDeaths(night, sleepers);
  const fallen = deaths.filter(({ correction }) => !correction).map(({ seat }) => seat);
  draft.announce({ $case: "dawn", value: { seats: fallen } });
  for (const death of deaths) draft.announce({ $case: "death", value: death });
  announceLiving(draft, "returned", sleepers);
  settleShots(night, sleepers);

  dissolveLeaderlessSect(draft);
  corrupt(night);
  convert(draft);
  for (const role of ROLES) role.atDawn?.(draft);
  for (const { seat, entry } of night.findings) draft.emit({ type: "Noted", entry, audience: [seat] });
}

/** Returns what is to be announced, by seat, so that the order tells nothing of the causes. */
function settleDeaths({ draft, dying }: Night<Draft>, sleepers: readonly number[]): Death[] {
  const lethal = new Map<number, Cause[]>();
  for (const [seat, causes] of dying) {
    const real = causes.filter((cause) => cause !== Cause.PARALYSIS);
    if (real.length > 0) lethal.set(seat, real);
  }
  const seen = kill(draft, lethal);
  for (const seat of dying.keys()) {
    if (seen.has(seat)) continue;
    draft.emit({ type: "SeatMarked", seat, mark: Mark.PARALYSED });
    draft.confide([seat], { $case: "paralysed", value: { seats: [seat] } });
    seen.set(seat, [Cause.POISON]);
  }
  for (const seat of sleepers) if (!seatAt(draft.match, seat).alive) seen.set(seat, [Cause.HEARTBREAK]);
  return [...seen]
    .sort(([one], [other]) => one - other)
    .map(([seat, causes]) => obituary(draft.match, seat, causes, sleepers.includes(seat)));
}

function settleShots({ draft, wounded, repenting }: Night<Draft>, sleepers: readonly number[]): void {
  for (const seat of wounded) draft.emit({ type: "SeatMarked", seat, mark: Mark.WOUNDED });
  announceLiving(draft, "wounded", [...wounded]);

  const newly = [...repenting].filter((seat) => !seatAt(draft.match, seat).repentedAs);
  for (const seat of newly) {
    draft.emit({ type: "PlayerRepented", seat, family: ruleOf(seatAt(draft.match, seat).role).family });
  }
  // One who repented on the night of his paralysis is named when he returns.
  const returning = sleepers.filter((seat) => seatAt(draft.match, seat).repentedAs);
  announceLiving(draft, "repented", [...newly, ...returning]);
}

function announceLiving(draft: Draft, $case: "returned" | "wounded" | "repented", ids: readonly number[]): void {
  const seats = everyone(draft.match).filter((id) => ids.includes(id));
  if (seats.length > 0) draft.announce({ $case, value: { seats } });
}

function corrupt({ draft, corrupted }: Night<Draft>): void {
  for (const id of corrupted) {
    const seat = seatAt(draft.match, id);
    if (!seat.alive || seat.blessed || leadsSect(seat) || seat.camp === Camp.WOLVES) continue;
    const pack = draft.match.seats.filter(inPack);
    draft.changeRole(id, ChangeKind.CORRUPTED, seat.role, Camp.WOLVES);
    introduce(draft, seat, pack);
  }
}

function convert(draft: Draft): void {
  if (!sectStands(draft.match)) return;
  for (const seat of draft.match.seats) {
    if (!seat.alive || seat.camp !== Camp.VILLAGE || seat.tokens < TOKENS_TO_CONVERT) continue;
    draft.changeRole(seat.id, ChangeKind.CONVERTED, ruleOf(seat.role).inSect ?? seat.role, Camp.SECT);
    introduce(draft, seat, draft.match.seats.filter(leadsSect));
  }
}

/** A paralysed recruit must go on seeming dead, even to their new allies. */
function introduce(draft: Draft, recruit: Seat, allies: readonly Seat[]): void {
  if (!seemsAlive(recruit)) return;
  draft.confide(idsOf(allies.filter(inPlay)), { $case: "recruited", value: { seats: [recruit.id] } });
}
