import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Claim, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { anyOthers, anyPseudo, framing } from "../bots/lies.ts";
import { statement } from "../bots/statement.ts";
import { required } from "../lists.ts";
import { everyone, type Match } from "../match.ts";
import { AT_NIGHT, aimAt, anyOther, BY_DAY, CAMPS, isEvenDay, targetOf, usedToday } from "../powers/kit.ts";
import type { Options, PowerRule, RoleRule } from "../role.ts";

const spy: PowerRule = {
  id: Power.SPY,
  steps: AT_NIGHT,
  options: (match) => (isEvenDay(match) ? undefined : {}),
  night: {
    information(night, girl) {
      const looks = night.present.filter(({ id }) => id !== girl.id).map((seat) => night.appearanceOf(seat));
      const pseudos = looks.filter(({ camp }) => camp === Camp.WOLVES).map(({ pseudo }) => pseudo);
      const known = night.toldBefore(girl).flatMap((fact) => (fact.$case === "spied" ? fact.value.pseudo : []));
      const fresh = pseudos.filter((pseudo) => !known.includes(pseudo));
      const pseudo = night.draft.draw(`spy/${girl.id}`, fresh.length > 0 ? fresh : pseudos) ?? "";
      night.tell(girl, { $case: "spied", value: { seat: undefined, pseudo } });
    },
  },
  bot: () => ({}),
  bluff: (mind) => [statement(Claim.WOLF_PSEUDO, [], { pseudo: anyPseudo(mind) })],
};

function hint(id: Power, about: (match: Match) => Options, bot: PowerRule["bot"]): PowerRule {
  return {
    id,
    steps: BY_DAY,
    group: () => "hint",
    options(match, girl) {
      const heard = match.mayor !== undefined && match.mayor !== girl.id;
      if (!heard || usedToday(match, girl, Power.HINT_NAME, Power.HINT_PSEUDO)) return undefined;
      return { ...about(match), camps: CAMPS };
    },
    instant(draft, _girl, { targets: [seat], pseudo, camp }) {
      draft.confide([required(draft.match.mayor)], { $case: "hint", value: { seat, pseudo, camp } });
    },
    bot,
    bluff: (mind) => (mind.view.mayor === mind.me.seat ? framing(mind, anyOthers(mind, 1)) : []),
  };
}

const hintName = hint(
  Power.HINT_NAME,
  (match) => ({ targets: everyone(match) }),
  (mind, { targets }) => {
    const picks = aimAt(mind.quarry(targets, 0));
    return picks && { ...picks, camp: Camp.WOLVES };
  },
);

const hintPseudo = hint(
  Power.HINT_PSEUDO,
  (match) => ({ pseudos: match.setup.pseudos }),
  (mind) => {
    const seen = mind.findings.findLast(({ claim }) => claim === Claim.WOLF_PSEUDO);
    return seen && mind.camp !== Camp.WOLVES ? { pseudo: seen.pseudo, camp: Camp.WOLVES } : undefined;
  },
);

const assassinate: PowerRule = {
  id: Power.ASSASSINATE,
  steps: AT_NIGHT,
  options: (match, girl) => (isEvenDay(match) ? anyOther(match, girl) : undefined),
  night: { harm: (night, _girl, action) => night.harm(targetOf(action), Cause.ASSASSINATION) },
  // She does not know the pack, so she kills whom the Village trusts.
  bot: (mind, { targets }) => aimAt(mind.secondThreat(targets)),
};

const family = Family.PETITE_FILLE;

export const petiteFille: RoleRule[] = [
  { id: Role.PETITE_FILLE_VIL, family, camp: Camp.VILLAGE, powers: [spy, hintName, hintPseudo], noDayBallot: true },
  { id: Role.PETITE_FILLE_LG, family, camp: Camp.WOLVES, powers: [assassinate], loner: true },
];
