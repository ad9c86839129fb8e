import { type Card, Cause, ChangeKind, type Death } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { sectStands, wholeCard } from "./camps.ts";
import type { Draft } from "./draft.ts";
import { type Match, type Seat, seatAt, seemsAlive } from "./match.ts";
import { DECOY, ruleOf } from "./roles/index.ts";

/** Kills them, then whoever loved them, and so on. Nothing is announced yet. Returns all who died, with the causes. */
export function kill(draft: Draft, dying: ReadonlyMap<number, Cause[]>): Map<number, Cause[]> {
  const dead = new Map(dying);
  for (const [seat, causes] of dead) {
    draft.emit({ type: "PlayerDied", seat });
    draft.confide([], { $case: "killed", value: { seat, causes } });
    for (const lover of seatAt(draft.match, seat).lovers) {
      if (seatAt(draft.match, lover).alive && !dead.has(lover)) dead.set(lover, [Cause.HEARTBREAK]);
    }
  }
  return dead;
}

/** What everyone is shown of a player who seems dead. */
export function deathCard(seat: Seat): Card {
  return wholeCard(seat.paralysed ? { role: DECOY.id, camp: DECOY.camp, pseudo: seat.pseudo } : seat);
}

export function obituary(match: Match, seat: number, causes: Cause[], correction = false): Death {
  const told =
    causes.includes(Cause.LYNCH) || match.seats.some((one) => seemsAlive(one) && ruleOf(one.role).tellsCauses);
  return { seat, card: deathCard(seatAt(match, seat)), causes: told ? causes : [], correction };
}

export function dissolveLeaderlessSect(draft: Draft): void {
  if (sectStands(draft.match)) return;
  for (const { id, alive, camp, role } of draft.match.seats) {
    if (!alive || camp !== Camp.SECT) continue;
    draft.changeRole(id, ChangeKind.SECT_DISSOLVED, ruleOf(role).outOfSect ?? role, Camp.VILLAGE);
  }
}
