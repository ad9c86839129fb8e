import { Chat, Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import type { Match, Seat } from "../src/rules/match.ts";

// What the rules page says that a viewer may know, written apart from the view and sharing no code with it.

const FINDINGS = ["probe", "spied", "identity", "peers", "neighbours"];
const OPEN_STEPS: StepKind[] = [StepKind.ELECTION, StepKind.ELECTION_ROUND_2, StepKind.LYNCH, StepKind.LYNCH_ROUND_2];

const up = (seat: Seat): boolean => seat.alive && !seat.paralysed;
const packed = (seat: Seat): boolean => seat.camp === Camp.WOLVES && seat.role !== Role.PETITE_FILLE_LG;

/** Only of this moment and the last two steps: twins are compared at every moment, so their pasts already agree. */
export function permitted(match: Match, viewer: number | undefined): unknown {
  const seat = match.seats[viewer ?? -1];
  return [publicOutcomes(match), seat && [ownCard(match, seat), ownResults(match, seat), ownCompany(match, seat)]];
}

function recentNotes(match: Match): Match["journal"] {
  return match.journal.filter(({ entry }) => entry.step >= match.turn.step.number - 2);
}

function publicOutcomes(match: Match): unknown {
  const seats = match.seats.map((seat) => {
    if (up(seat))
      return [seat.wounded, seat.absent, seat.repentedAs, seat.shown && (seat.repentedAs ?? seat.shown.role)];
    return seat.paralysed ? [Role.VILLAGEOIS, Camp.VILLAGE, seat.pseudo] : [seat.role, seat.camp, seat.pseudo];
  });
  const crier = match.seats.some((seat) => up(seat) && seat.role === Role.CRIEUR);
  const announced = recentNotes(match).flatMap(({ entry: { fact } }): unknown[] => {
    if (fact?.$case === "tally" || fact?.$case === "publication") return [fact.value];
    if (fact?.$case !== "death") return [];
    return [fact.value.correction, ...(crier ? fact.value.causes : [])];
  });
  const { step, choices } = match.turn;
  const ready = OPEN_STEPS.includes(step.kind) && choices.map((choice) => choice.ready);
  const lines = [match.lines[Chat.SQUARE], match.lines[Chat.TAVERN]];
  return [seats, announced, step, ready, lines, match.mayor, match.motions, match.end !== undefined];
}

function ownCard(match: Match, seat: Seat): unknown {
  return [seat.role, seat.camp, seat.pseudo, seat.paralysed, seat.lovers, seat.uses, match.turn.choices[seat.id]];
}

function ownResults(match: Match, seat: Seat): unknown {
  const results = recentNotes(match).filter(({ entry: { fact, day }, audience }) => {
    if (!fact || !audience.includes(seat.id)) return false;
    if (fact.$case === "blocked" || fact.$case === "change") return fact.value.seat === seat.id;
    if (fact.$case === "lovers") return fact.value.seats.includes(seat.id);
    if (fact.$case === "hint") return match.closed.length > 0 && (match.mayor === seat.id || !up(seat));
    return FINDINGS.includes(fact.$case) && seat.uses.some((use) => use.day === day);
  });
  return [results.map(({ entry }) => entry), dyingSeenBy(match, seat)];
}

function dyingSeenBy({ night, turn }: Match, seat: Seat): number[] {
  const able = up(seat) && !seat.wounded && !night?.barricaded.includes(seat.id);
  if (!night || !able || turn.step.kind !== StepKind.NIGHT_REACTIONS) return [];
  const heals = seat.uses.filter(({ action }) => action?.power === Power.HEAL).length;
  const hasPotion =
    heals < (seat.role === Role.SORCIERE_OCC ? 2 : 1) && !seat.uses.some(({ day }) => day === turn.step.day);
  const seen = night.dying.filter(({ seat: dying, causes }) =>
    seat.role === Role.VAUDOU_LG
      ? dying === night.victim && causes.includes("CAUSE_PACK")
      : seat.role.startsWith("ROLE_SORCIERE") && hasPotion,
  );
  return seen.map((peril) => peril.seat);
}

function ownCompany(match: Match, seat: Seat): unknown {
  const heard = (chat: Chat): unknown =>
    match.lines[chat].filter(({ audience }) => audience.includes(seat.id)).map(({ line }) => line);
  if (!seat.alive && !seat.paralysed) return heard(Chat.DEAD);
  const living = match.seats.filter(up);
  if (seat.camp === Camp.SECT) {
    return [heard(Chat.SECT), seat.role === Role.MENEUR && living.filter((one) => one.recruited).map(({ id }) => id)];
  }
  if (!packed(seat)) return [];
  const ballotOf = (id: number): unknown => match.turn.choices[id]?.actions.find(({ power }) => power === Power.ATTACK);
  return [heard(Chat.PACK), living.filter(packed).map(({ id }) => [id, ballotOf(id)])];
}
