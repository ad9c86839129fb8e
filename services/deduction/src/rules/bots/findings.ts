import type { Card, Entry, Neighbours, Peers } from "@orrery/protocol/deduction/v1/journal";
import { Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, type Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { campOf, type Rulebook } from "./rulebook.ts";
import { MAX_SEATS_IN_PHRASE, statement } from "./statement.ts";

/** What a bot's secret entries amount to, in the words that it would use to say so. */
export function findingsIn(view: MatchView, roles: Rulebook): Statement[] {
  const findings: Statement[] = [];
  for (const entry of view.journal) if (entry.secret) findings.push(...read(view, roles, entry));
  return findings;
}

function read(view: MatchView, roles: Rulebook, { fact, day }: Entry): Statement[] {
  switch (fact?.$case) {
    case "probe":
      return [statement(fact.value.wolf ? Claim.WOLF_AMONG : Claim.NO_WOLF_AMONG, fact.value.seats)];
    case "spied":
      return fact.value.pseudo ? [statement(Claim.WOLF_PSEUDO, [], { pseudo: fact.value.pseudo })] : [];
    case "identity":
      return fact.value.seat === undefined
        ? []
        : [statement(Claim.PSEUDO_OF, [fact.value.seat], { pseudo: fact.value.pseudo })];
    case "hint": {
      const { seat, pseudo, camp } = fact.value;
      if (camp !== Camp.WOLVES) return [];
      return [seat === undefined ? statement(Claim.WOLF_PSEUDO, [], { pseudo }) : statement(Claim.WOLF_AMONG, [seat])];
    }
    case "neighbours":
      return readDistrict(view, roles, fact.value, day);
    case "peers":
      return readPeers(view, roles, fact.value, day);
    default:
      return [];
  }
}

export function aliveOnNight(view: MatchView, day: number): number[] {
  const gone = new Set<number>();
  for (const entry of view.journal) {
    if (entry.day >= day) break;
    if (entry.fact?.$case === "death") gone.add(entry.fact.value.seat);
    if (entry.fact?.$case === "returned") for (const seat of entry.fact.value.seats) gone.delete(seat);
  }
  return view.seats.map(({ seat }) => seat).filter((seat) => !gone.has(seat));
}

/** Undefined when the family has variants in the wolf camp and out of it. */
function isWolfFamily(roles: Rulebook, family: Family): boolean | undefined {
  const variants = roles.filter((rule) => rule.family === family);
  const wolves = variants.filter(({ camp }) => camp === Camp.WOLVES).length;
  return wolves === 0 || wolves === variants.length ? wolves > 0 : undefined;
}

function isWolfCard(roles: Rulebook, { role, family }: Card): boolean | undefined {
  return role === Role.UNSPECIFIED ? isWolfFamily(roles, family) : campOf(roles, role) === Camp.WOLVES;
}

function readDistrict(view: MatchView, roles: Rulebook, { district, cards }: Neighbours, day: number): Statement[] {
  const residents = aliveOnNight(view, day).filter(
    (id) => id !== view.me?.seat && view.seats[id]?.district === district,
  );
  const verdicts = cards.map((card) => isWolfCard(roles, card));
  if (residents.length === 0) return [];
  if (verdicts.includes(true)) return [statement(Claim.WOLF_AMONG, residents)];
  return verdicts.includes(undefined) ? [] : [statement(Claim.NO_WOLF_AMONG, residents)];
}

/** The deck is public, so the size of a group of peers can tell which role they share. */
function readPeers(view: MatchView, roles: Rulebook, { seat, peers }: Peers, day: number): Statement[] {
  const group = [seat, ...peers];
  const alive = aliveOnNight(view, day);
  const dead = view.seats.filter((one) => !alive.includes(one.seat));
  const verdicts = (view.table?.deck?.families ?? [])
    .filter(({ family, count }) => count - dead.filter(({ card }) => card?.family === family).length === group.length)
    .map(({ family }) => isWolfFamily(roles, family));
  const strangers = group.filter((id) => id !== view.me?.seat).slice(0, MAX_SEATS_IN_PHRASE);
  if (verdicts.length === 0 || verdicts.some((verdict) => verdict === undefined || verdict !== verdicts[0])) return [];
  return verdicts[0]
    ? strangers.map((id) => statement(Claim.WOLF_AMONG, [id]))
    : [statement(Claim.NO_WOLF_AMONG, strangers)];
}
