import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { anyOthers, clearing, framing, pseudoOf } from "../bots/lies.ts";
import { required } from "../lists.ts";
import { everyone, idsOf, seatAt, seemsAlive } from "../match.ts";
import { AT_NIGHT, aimAt, anyOther, CAMPS, targetOf } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const inquiry = { steps: AT_NIGHT, group: (): string => "inquiry" };

const findName: PowerRule = {
  ...inquiry,
  id: Power.FIND_NAME,
  options(match, inquirer) {
    const known = match.seats
      .filter((seat) => seat.id === inquirer.id || !seemsAlive(seat))
      .map(({ pseudo }) => pseudo);
    return { pseudos: match.setup.pseudos.filter((pseudo) => !known.includes(pseudo)) };
  },
  night: {
    information(night, inquirer, { pseudo }) {
      const wearers = night.present.filter((seat) => night.appearanceOf(seat).pseudo === pseudo);
      const wearer = wearers.find(({ id }) => night.forged.has(id)) ?? wearers[0];
      night.tell(inquirer, { $case: "identity", value: { seat: wearer?.id, pseudo } });
    },
  },
  bot(mind, { pseudos }) {
    const pseudo = mind.evidence.unplacedPseudos.find((wolfs) => pseudos.includes(wolfs));
    return pseudo ? { pseudo } : undefined;
  },
};

const findPseudo: PowerRule = {
  ...inquiry,
  id: Power.FIND_PSEUDO,
  options: anyOther,
  night: {
    information(night, inquirer, action) {
      const target = seatAt(night.draft.match, targetOf(action));
      night.tell(inquirer, {
        $case: "identity",
        value: { seat: target.id, pseudo: night.appearanceOf(target).pseudo },
      });
    },
  },
  bot: (mind, { targets }) => (mind.random.chance(0.15) ? aimAt(mind.mystery(targets)) : undefined),
  bluff: (mind) => pseudoOf(mind, anyOthers(mind, 1)),
};

const findPeers: PowerRule = {
  ...inquiry,
  id: Power.FIND_PEERS,
  options: anyOther,
  night: {
    information(night, inquirer, action) {
      const target = seatAt(night.draft.match, targetOf(action));
      const { family } = night.draft.ruleOf(target.role);
      const peers = night.present.filter(
        ({ id, role }) => id !== target.id && night.draft.ruleOf(role).family === family,
      );
      night.tell(inquirer, { $case: "peers", value: { seat: target.id, peers: idsOf(peers) } });
    },
  },
  bot: (mind, { targets }) => aimAt(mind.mystery(targets)),
  bluff(mind) {
    const { count } = mind.random.pick(required(mind.view.table?.deck).families);
    const peers = anyOthers(mind, mind.random.between(1, count));
    // A role that one player has alone seldom tells their camp, so a true inquiry seldom clears just one.
    const frames = peers.length < 2 || mind.random.chance(0.5);
    return frames ? peers.flatMap((seat) => framing(mind, [seat])) : clearing(peers);
  },
};

const forge: PowerRule = {
  id: Power.FORGE,
  steps: AT_NIGHT,
  options: (match) => ({ targets: everyone(match), targetCount: 2, camps: CAMPS }),
  night: {
    prepare(night, _forger, action) {
      const { pseudo } = seatAt(night.draft.match, required(action.targets[1]));
      night.forged.set(targetOf(action), { camp: action.camp, pseudo });
    },
  },
  bot(mind, { targets }) {
    // Whoever is most likely to be looked into: a friend is whitewashed, and anyone else is framed.
    const watched = required(mind.best(targets, (seat) => mind.suspicionOf(seat)));
    const picks = aimAt(watched, mind.anyStranger(targets.filter((seat) => seat !== watched)));
    return picks && { ...picks, camp: mind.isFriend(watched) ? Camp.VILLAGE : Camp.WOLVES };
  },
};

const family = Family.ENQUETEUR;

export const enqueteur: RoleRule[] = [
  {
    id: Role.ENQUETEUR_VIL,
    family,
    camp: Camp.VILLAGE,
    powers: [findName, findPseudo, findPeers],
    findsOut: true,
    inSect: Role.ENQUETEUR_OCC,
  },
  { id: Role.ENQUETEUR_LG, family, camp: Camp.WOLVES, powers: [forge] },
  {
    id: Role.ENQUETEUR_OCC,
    family,
    camp: Camp.SECT,
    powers: [forge],
    needs: [Role.MENEUR],
    outOfSect: Role.ENQUETEUR_VIL,
  },
];
