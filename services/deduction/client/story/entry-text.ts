import {
  AttackResult,
  type Card,
  Cause,
  ChangeKind,
  type Entry,
  Outcome,
  type Tally,
  Verdict,
} from "@orrery/protocol/deduction/v1/journal";
import { formatList } from "#kit";
import { byName } from "../enums.ts";
import type { Cast } from "../match/village.ts";
import { isElection } from "../steps.ts";
import { t } from "../words/journal.ts";
import { powerWords } from "../words/powers.ts";
import { campName, cardName, roleName } from "../words/roles.ts";
import { districtName, motionText, pseudoName } from "../words/terms.ts";

export const outcomeText = (outcome: Outcome): string => byName(Outcome, t.outcomes, outcome) ?? "";

/** Empty for a kind of entry that this client does not know. */
export function entryText({ fact, stepKind }: Entry, cast: Cast): string {
  if (!fact) return "";
  const { name, names } = cast;
  const { $case, value } = fact;
  switch ($case) {
    case "dawn":
      return t.dawn(names(value.seats), value.seats.length);
    case "death": {
      const death = (value.correction ? t.correction : t.death)(name(value.seat), cardText(value.card));
      return value.causes.length > 0 ? `${death} ${t.cause(causesText(value.causes))}` : death;
    }
    case "returned":
    case "wounded":
    case "repented":
    case "shown":
    case "givenToBot":
    case "reissued":
    case "recruited":
    case "lovers":
    case "paralysed":
      return t[$case](names(value.seats));
    case "tally":
      return verdictText(value, isElection(stepKind), cast);
    case "publication":
      return t.publication(value.day);
    case "motion":
      return t.motion(motionText(value.motion));
    case "ending":
      return `${outcomeText(value.outcome)}.`;
    case "change":
      return t.change(
        byName(ChangeKind, t.changes, value.kind) ?? "",
        name(value.seat),
        `${roleName(value.role)}, ${campName(value.camp)}`,
      );
    case "blocked":
      return t.blocked(name(value.seat), formatList(value.powers.map((power) => powerWords(power).name)));
    case "probe":
      return (value.wolf ? t.wolfAmong : t.noWolfAmong)(names(value.seats));
    case "spied":
      return value.pseudo ? t.spied(pseudoName(value.pseudo)) : t.spiedNothing;
    case "identity":
      return value.seat === undefined
        ? t.noIdentity(pseudoName(value.pseudo))
        : t.identity(name(value.seat), pseudoName(value.pseudo));
    case "peers":
      return t.peers(name(value.seat), names(value.peers) || t.nobody);
    case "neighbours":
      return t.neighbours(districtName(value.district), formatList(value.cards.map(cardName)) || t.nobody);
    case "hint":
      return t.hint(value.seat === undefined ? pseudoName(value.pseudo) : name(value.seat), campName(value.camp));
    case "attack": {
      const attack = `${t.attack(name(value.victim), districtName(value.district))} ${byName(AttackResult, t.attackResults, value.result)}`;
      return value.defenders.length > 0 ? `${attack} ${t.defenders(names(value.defenders))}` : attack;
    }
    case "peril":
    case "killed":
      return t[$case](name(value.seat), causesText(value.causes));
  }
}

function cardText(card: Card | undefined): string {
  return card ? [cardName(card), campName(card.camp), t.alias(pseudoName(card.pseudo))].join(", ") : "";
}

function causesText(causes: readonly Cause[]): string {
  return formatList(causes.map((cause) => byName(Cause, t.causes, cause) ?? ""));
}

function verdictText({ verdict, chosen }: Tally, elects: boolean, { names }: Cast): string {
  const result = (elects ? t.elected : t.condemned)(names(chosen));
  const verdicts = {
    CHOSEN: result,
    CHOSEN_BY_LOT: `${result} ${t.byLot}`,
    CHOSEN_BY_MAYOR: `${result} ${t.byMayor}`,
    SECOND_ROUND: t.secondRound(names(chosen)),
    TIED: t.tied,
    NO_BALLOTS: elects ? t.noMayor : t.noBallots,
    NO_QUORUM: t.noQuorum,
  };
  return byName(Verdict, verdicts, verdict) ?? "";
}
