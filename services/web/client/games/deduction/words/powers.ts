import { type Action, Motion, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, District } from "@orrery/protocol/deduction/v1/table";
import { defineMessages, formatList } from "#kit";
import { byName } from "../enums.ts";
import type { Cast } from "../match/village.ts";
import { campName } from "./roles.ts";
import { districtName, motionText, pseudoName } from "./terms.ts";

/** Its name, what it does, and then its questions in the order in which they are asked. */
type PowerWords = readonly [name: string, help: string, ...questions: string[]];

const t = defineMessages<{
  powers: Record<Exclude<keyof typeof Power, "UNSPECIFIED">, PowerWords>;
  lynch(number: number): string;
}>({
  en: {
    lynch: (number) => `Lynch no. ${number}`,
    powers: {
      SUSPECT: [
        "Suspect",
        "Everyone taps at night, so nobody stands out. Your guess is shown at the end.",
        "Whom do you suspect?",
      ],
      ELECT: [
        "Vote for Mayor",
        "The Mayor settles tied lynches, and can show who voted for whom.",
        "Who should be Mayor?",
      ],
      LYNCH: ["Vote to lynch", "Talk first. Ballots are secret, and you may abstain.", "Who should be lynched?"],
      ATTACK: ["Attack", "Most votes wins. Agree in Chat, under Private.", "Whom does the pack attack?"],
      POISON: [
        "Poison",
        "They die at dawn, and you cannot heal tonight. Pass to keep the potion.",
        "Whom do you poison?",
      ],
      PARALYSE: ["Paralyse", "They seem dead for a day and a night. Pass to keep the potion.", "Whom do you paralyse?"],
      HEAL: ["Heal", "Pass to keep the potion.", "Whom do you save?"],
      SHOOT: [
        "Shoot",
        "A wolf dies. Anyone else is wounded, and you are exposed and lose your vote. Pass to keep the shot.",
        "Whom do you shoot?",
      ],
      SHOOT_AS_REPENTI: [
        "Shoot, posing as Repentant",
        "If it only wounds, you are shown as Repentant and lose your vote.",
        "Whom do you shoot?",
      ],
      BARRICADE: [
        "Barricade",
        "They are safe tonight but powerless. A Guard or Vagabond is armed instead.",
        "Whose door do you bar?",
      ],
      SPY: ["Spy on the wolves", "At dawn you will know a wolf’s pseudo."],
      HINT_NAME: [
        "Hint at a name",
        "The Mayor reads it at once, unsigned. One hint a day.",
        "Whom is your hint about?",
        "Which camp are they in?",
      ],
      HINT_PSEUDO: [
        "Hint at a pseudo",
        "The Mayor reads it at once, unsigned. One hint a day.",
        "Which pseudo is it about?",
        "Which camp is it in?",
      ],
      ASSASSINATE: ["Assassinate", "No Guard can stop you. Take care: you do not know the pack.", "Whom do you kill?"],
      PROBE: [
        "Probe two souls",
        "At dawn you learn whether at least one of the two is a wolf.",
        "Whom do you probe?",
        "And who else?",
      ],
      CORRUPT: [
        "Corrupt",
        "The victim lives and joins the wolves, unless blessed or the Leader.",
        "Do you corrupt the victim?",
      ],
      LINK: [
        "Link two lovers",
        "When one dies, so does the other. Pass to wait for another night.",
        "Who falls in love?",
        "With whom?",
      ],
      FIND_NAME: [
        "Find a pseudo’s owner",
        "You get the name at dawn. Half of the pseudos are nobody’s.",
        "Which pseudo do you trace?",
      ],
      FIND_PSEUDO: ["Find a player’s pseudo", "You get their pseudo at dawn.", "Whose pseudo do you seek?"],
      FIND_PEERS: [
        "Find who shares a role",
        "At dawn you learn who else has the same role.",
        "Whose role do you compare?",
      ],
      FORGE: [
        "Forge papers",
        "Tonight, those who investigate will see a false camp and pseudo.",
        "Whom do you disguise?",
        "With whose pseudo?",
        "As which camp?",
      ],
      HIDE: ["Hide", "Tap a district. You learn its roles, but take any attack there.", "Where do you hide?"],
      PATROL: ["Patrol", "Tap a district. If the pack strikes there, you fight it.", "Where do you patrol?"],
      BETRAY: [
        "Patrol and betray",
        "Tap a district. If one loyal Guard is there with you, he dies.",
        "Where do you lie in wait?",
      ],
      REVEAL: [
        "Reveal a role",
        "Everyone sees it at once, until nightfall. Nobody learns it was you.",
        "Whose role do you show?",
      ],
      EXTRA_BALLOT: ["Extra ballot", "It is never traced to you, even by the Mayor.", "Who gets your extra ballot?"],
      MOTION: ["Motion", "It governs tomorrow’s lynch. Each motion passes only once.", "Which motion do you back?"],
      BLESS: ["Bless", "They can never be converted or corrupted.", "Whom do you bless?"],
      PUBLISH: ["Publish a vote", "Everyone sees at once who voted against whom.", "Which lynch do you publish?"],
      SACRIFICE: ["Sacrifice", "They die at dawn. No Guard can stop it.", "Whom do you sacrifice?"],
      GIVE_TOKENS: [
        "Give a token",
        "A villager who holds two tokens joins the Sect.",
        "Who gets a token?",
        "And who else?",
      ],
    },
  },
  fr: {
    lynch: (number) => `Lynchage no ${number}`,
    powers: {
      SUSPECT: [
        "Soupçonner",
        "La nuit, tous choisissent : nul ne se trahit. Votre soupçon sera montré à la fin.",
        "Qui soupçonnez-vous ?",
      ],
      ELECT: ["Élire", "Le Maire départage les lynchages et peut dévoiler un vote.", "Qui doit être Maire ?"],
      LYNCH: ["Voter contre", "Débattez d’abord. Le vote est secret, l’abstention permise.", "Qui faut-il lyncher ?"],
      ATTACK: [
        "Attaquer",
        "Le plus désigné est attaqué. Concertez-vous dans Discussion, onglet Privé.",
        "Qui la meute attaque-t-elle ?",
      ],
      POISON: [
        "Empoisonner",
        "Mort à l’aube, et pas de soin cette nuit. Passez pour garder la potion.",
        "Qui empoisonnez-vous ?",
      ],
      PARALYSE: [
        "Paralyser",
        "Mort apparente, un jour et une nuit. Passez pour garder la potion.",
        "Qui paralysez-vous ?",
      ],
      HEAL: ["Soigner", "Passez pour garder la potion.", "Qui sauvez-vous ?"],
      SHOOT: [
        "Tirer",
        "Un loup meurt. Tout autre est blessé, ce qui vous démasque et vous prive de vote. Passez pour garder le tir.",
        "Sur qui tirez-vous ?",
      ],
      SHOOT_AS_REPENTI: [
        "Tirer en faux Repenti",
        "Si le tir blesse, vous passez pour Repenti et perdez votre vote.",
        "Sur qui tirez-vous ?",
      ],
      BARRICADE: [
        "Barricader",
        "À l’abri cette nuit, mais sans pouvoir. Un Garde ou un Vagabond est armé.",
        "Qui barricadez-vous ?",
      ],
      SPY: ["Épier les loups", "À l’aube, vous connaîtrez le pseudo d’un loup."],
      HINT_NAME: [
        "Indice sur un nom",
        "Le Maire le lit aussitôt, sans signature. Un indice par jour.",
        "Qui votre indice vise-t-il ?",
        "Quel est son camp ?",
      ],
      HINT_PSEUDO: [
        "Indice sur un pseudo",
        "Le Maire le lit aussitôt, sans signature. Un indice par jour.",
        "Quel pseudo vise-t-il ?",
        "Quel est son camp ?",
      ],
      ASSASSINATE: [
        "Assassiner",
        "Aucun Garde ne vous arrête. Prudence : vous ignorez qui est la meute.",
        "Qui tuez-vous ?",
      ],
      PROBE: [
        "Sonder deux âmes",
        "À l’aube, vous saurez si l’un des deux au moins est un loup.",
        "Qui sondez-vous ?",
        "Et qui d’autre ?",
      ],
      CORRUPT: ["Corrompre", "La victime vit et rejoint les loups, sauf bénie ou Meneur.", "Corrompre la victime ?"],
      LINK: [
        "Unir deux amoureux",
        "Si l’un meurt, l’autre aussi. Passez pour attendre une autre nuit.",
        "Qui tombe amoureux ?",
        "De qui ?",
      ],
      FIND_NAME: [
        "Percer un pseudo",
        "Vous aurez le nom à l’aube. Un pseudo sur deux n’est à personne.",
        "Quel pseudo pistez-vous ?",
      ],
      FIND_PSEUDO: ["Trouver un pseudo", "Vous aurez son pseudo à l’aube.", "Le pseudo de qui ?"],
      FIND_PEERS: ["Trouver le même rôle", "À l’aube, vous saurez qui d’autre a le même rôle.", "Le rôle de qui ?"],
      FORGE: [
        "Falsifier",
        "Cette nuit, ceux qui enquêtent verront un faux camp et un faux pseudo.",
        "Qui déguisez-vous ?",
        "Avec le pseudo de qui ?",
        "Dans quel camp ?",
      ],
      HIDE: [
        "Se cacher",
        "Touchez un quartier. Vous en saurez les rôles, mais y subirez l’attaque.",
        "Où vous cachez-vous ?",
      ],
      PATROL: ["Patrouiller", "Touchez un quartier. Si la meute y frappe, vous l’affrontez.", "Où patrouillez-vous ?"],
      BETRAY: [
        "Patrouiller et trahir",
        "Touchez un quartier. Si un seul Garde loyal s’y trouve, il meurt.",
        "Où tendez-vous le piège ?",
      ],
      REVEAL: [
        "Dévoiler un rôle",
        "Tous le voient aussitôt, jusqu’à la nuit. Nul ne saura que c’est vous.",
        "Qui démasquez-vous ?",
      ],
      EXTRA_BALLOT: [
        "Bulletin en plus",
        "Nul ne saura qu’il vient de vous, pas même le Maire.",
        "Qui reçoit votre 2e bulletin ?",
      ],
      MOTION: [
        "Motion",
        "Elle régit le lynchage de demain. Chacune ne passe qu’une fois.",
        "Quelle motion votez-vous ?",
      ],
      BLESS: ["Bénir", "Ni conversion ni corruption ne l’atteindront plus.", "Qui bénissez-vous ?"],
      PUBLISH: ["Publier un vote", "Tous voient aussitôt qui a voté contre qui.", "Quel vote publiez-vous ?"],
      SACRIFICE: ["Sacrifier", "Mort à l’aube. Aucun Garde ne peut l’empêcher.", "Qui sacrifiez-vous ?"],
      GIVE_TOKENS: [
        "Donner un jeton",
        "Un villageois qui a deux jetons rejoint la Secte.",
        "Qui reçoit un jeton ?",
        "Et qui d’autre ?",
      ],
    },
  },
});

export function powerWords(power: Power): { name: string; help: string; questions: string[] } {
  const [name, help, ...questions] = byName(Power, t.powers, power) ?? ["", ""];
  return { name, help, questions };
}

export const lynchName = (number: number): string => t.lynch(number);

/** As in "Probe two souls → Ada and Ben". */
export function actionText({ power, targets, district, pseudo, camp, motion, lynch }: Action, cast: Cast): string {
  const details = [
    formatList(targets.map(cast.name)),
    district !== District.UNSPECIFIED && districtName(district),
    pseudo && pseudoName(pseudo),
    camp !== Camp.UNSPECIFIED && campName(camp),
    motion !== Motion.UNSPECIFIED && motionText(motion),
    lynch > 0 && lynchName(lynch),
  ];
  return [powerWords(power).name, details.filter(Boolean).join(", ")].filter(Boolean).join(" → ");
}
