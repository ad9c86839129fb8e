import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { defineMessages } from "#kit";
import { byName } from "../enums.ts";
import { cardOf } from "../roles.ts";

const t = defineMessages({
  en: {
    camps: { VILLAGE: "Village", WOLVES: "Wolves", SECT: "Sect" },
    goals: {
      VILLAGE: "You win when every wolf and the Sect Leader are dead.",
      WOLVES: "You win when the wolves are half of the living.",
      SECT: "You win when the Leader lives and the Sect is more than half of the living, or half with no wolf left.",
    },
    goalWithoutSect: "You win when every wolf is dead.",
    families: {
      VILLAGEOIS: "Villager",
      LOUP_GAROU: "Werewolf",
      SORCIERE: "Witch",
      CHASSEUR: "Hunter",
      FORGERON: "Locksmith",
      PETITE_FILLE: "Little Girl",
      VAUDOU: "Voodoo",
      MUSICIENNE: "Musician",
      ENQUETEUR: "Investigator",
      VAGABOND: "Vagabond",
      GARDE: "Guard",
      GUETTEUR: "Watcher",
      POLITICIEN: "Politician",
      PRETRE: "Priest",
      MAIRE: "Mayor",
      MENEUR: "Sect Leader",
      OCCULTISTE: "Occultist",
      CRIEUR: "Town Crier",
    },
    variants: {
      [Role.SORCIERE_LG]: "Wolf Witch",
      [Role.SORCIERE_OCC]: "Occult Witch",
      [Role.CHASSEUR_LG]: "Wolf Hunter",
      [Role.PETITE_FILLE_LG]: "Wolf Girl",
      [Role.VAUDOU_LG]: "Wolf Voodoo",
      [Role.ENQUETEUR_LG]: "Wolf Forger",
      [Role.ENQUETEUR_OCC]: "Occult Forger",
      [Role.GARDE_LG]: "Wolf Guard",
    } as Partial<Record<Role, string>>,
    about: {
      VILLAGEOIS: "You have no power but your wits. Listen, argue, and vote by day.",
      LG_STANDARD:
        "Each night you vote with the pack on a victim. Beware of Guards in the victim’s district. By day, pass for a villager.",
      SORCIERE_VIL:
        "You have one potion of death, used at night, and one of life, used before dawn on someone who is dying. One potion a night.",
      SORCIERE_LG:
        "You hunt with the pack. Your potion of paralysis makes someone seem dead for a day and a night. Your potion of life saves someone who is dying.",
      SORCIERE_OCC: "You have a potion of death, a potion of life, and one more charge for either. One potion a night.",
      CHASSEUR_VIL:
        "You shoot at night, never as you die. A wolf is killed. Anyone else is wounded, and you are shown as Repentant and lose your vote.",
      CHASSEUR_LG:
        "You hunt with the pack, and can shoot at night. A member of the Sect is killed. Anyone else is wounded, and you stay hidden.",
      FORGERON:
        "Each night you barricade someone: they are safe, but cannot use their power. A Guard or a Vagabond is armed instead.",
      PETITE_FILLE_VIL:
        "On odd nights you spy a wolf’s pseudo. By day your vote is only for show, but you can send the Mayor an anonymous hint.",
      PETITE_FILLE_LG:
        "A lone wolf: you and the pack do not know each other. On even nights you make a kill of your own.",
      VAUDOU_VIL: "Each night you probe two players, and learn at dawn whether at least one of them is a wolf.",
      VAUDOU_LG:
        "You hunt with the pack. Before dawn you can spare its victim, who keeps their role and joins the wolves.",
      MUSICIENNE:
        "Once in the game, at night, you make two players lovers. When one dies, the other dies of heartbreak.",
      ENQUETEUR_VIL:
        "Each night you learn one thing: the name behind a pseudo, a player’s pseudo, or who shares a player’s role.",
      ENQUETEUR_LG:
        "You hunt with the pack. Each night you can fake a player’s camp and pseudo, to mislead those who investigate.",
      ENQUETEUR_OCC: "Each night you can fake a player’s camp and pseudo, to mislead those who investigate.",
      VAGABOND:
        "Each night you hide in a district, and learn its roles and one neighbour’s pseudo. If the pack strikes there, you die in the victim’s place.",
      GARDE:
        "Each night you patrol a district. If the pack strikes there, the victim is saved and a wolf dies. So do you, unless you are armed or not alone.",
      GARDE_LG:
        "Each night you hunt with the pack, or patrol as a Guard. Alone in a district with one loyal Guard, you can kill him.",
      GUETTEUR: "By day you can show everyone a player’s exact role, until nightfall. Nobody learns that it was you.",
      POLITICIEN:
        "You cast a second, anonymous ballot in each lynch. At twilight you vote on a motion that changes the next day’s lynch.",
      PRETRE: "Each night you bless a player, who can never again be converted by the Sect or corrupted by the wolves.",
      MAIRE:
        "Elected by day, on top of your role. You settle tied lynches, receive the Little Girl’s hints, and can twice show who voted for whom.",
      MENEUR:
        "At night you give occult tokens to two players: two tokens convert someone. You can also sacrifice. If you die, the Sect dissolves.",
      OCCULTISTE: "Each night you give one occult token. A villager who holds two joins the Sect.",
      CRIEUR: "You survived the pack and lost your old role. While you live, everyone learns the cause of each death.",
    },
  },
  fr: {
    camps: { VILLAGE: "Village", WOLVES: "Loups", SECT: "Secte" },
    goals: {
      VILLAGE: "Vous gagnez quand tous les loups et le Meneur de secte sont morts.",
      WOLVES: "Vous gagnez quand les loups forment la moitié des vivants.",
      SECT: "Vous gagnez si le Meneur vit et que la Secte dépasse la moitié des vivants, ou l’atteint sans plus aucun loup.",
    },
    goalWithoutSect: "Vous gagnez quand tous les loups sont morts.",
    families: {
      VILLAGEOIS: "Villageois",
      LOUP_GAROU: "Loup-garou",
      SORCIERE: "Sorcière",
      CHASSEUR: "Chasseur",
      FORGERON: "Forgeron",
      PETITE_FILLE: "Petite Fille",
      VAUDOU: "Vaudou",
      MUSICIENNE: "Musicienne",
      ENQUETEUR: "Enquêteur",
      VAGABOND: "Vagabond",
      GARDE: "Garde",
      GUETTEUR: "Guetteur",
      POLITICIEN: "Politicien",
      PRETRE: "Prêtre",
      MAIRE: "Maire",
      MENEUR: "Meneur de secte",
      OCCULTISTE: "Occultiste",
      CRIEUR: "Crieur",
    },
    variants: {
      [Role.SORCIERE_LG]: "Sorcière louve",
      [Role.SORCIERE_OCC]: "Sorcière occulte",
      [Role.CHASSEUR_LG]: "Chasseur loup",
      [Role.PETITE_FILLE_LG]: "Petite Fille louve",
      [Role.VAUDOU_LG]: "Vaudou loup",
      [Role.ENQUETEUR_LG]: "Faussaire loup",
      [Role.ENQUETEUR_OCC]: "Faussaire occulte",
      [Role.GARDE_LG]: "Garde loup",
    },
    about: {
      VILLAGEOIS: "Vous n’avez d’autre pouvoir que votre flair. Écoutez, débattez et votez le jour.",
      LG_STANDARD:
        "Chaque nuit, vous votez avec la meute pour une victime. Gare aux Gardes de son quartier. Le jour, passez pour un villageois.",
      SORCIERE_VIL:
        "Vous avez une potion de mort, pour la nuit, et une de vie, pour sauver un mourant avant l’aube. Une seule potion par nuit.",
      SORCIERE_LG:
        "Vous chassez avec la meute. Votre potion de paralysie fait passer quelqu’un pour mort un jour et une nuit. Votre potion de vie sauve un mourant.",
      SORCIERE_OCC:
        "Vous avez une potion de mort, une de vie, et une charge de plus pour l’une ou l’autre. Une seule potion par nuit.",
      CHASSEUR_VIL:
        "Vous tirez la nuit, jamais en mourant. Un loup est tué. Tout autre est blessé : vous devenez Repenti aux yeux de tous et perdez votre vote.",
      CHASSEUR_LG:
        "Vous chassez avec la meute et pouvez tirer la nuit. Un membre de la Secte est tué. Tout autre est blessé, sans vous trahir.",
      FORGERON:
        "Chaque nuit, vous barricadez quelqu’un : il est à l’abri, mais privé de son pouvoir. Un Garde ou un Vagabond est armé à la place.",
      PETITE_FILLE_VIL:
        "Les nuits impaires, vous surprenez le pseudo d’un loup. Le jour, votre vote est pour la forme, mais vous pouvez glisser un indice anonyme au Maire.",
      PETITE_FILLE_LG:
        "Louve solitaire : la meute et vous ne vous connaissez pas. Les nuits paires, vous tuez de votre côté.",
      VAUDOU_VIL: "Chaque nuit, vous sondez deux joueurs et apprenez à l’aube si l’un d’eux au moins est un loup.",
      VAUDOU_LG:
        "Vous chassez avec la meute. Avant l’aube, vous pouvez épargner sa victime, qui garde son rôle et rejoint les loups.",
      MUSICIENNE: "Une fois par partie, la nuit, vous unissez deux amoureux. Si l’un meurt, l’autre meurt de chagrin.",
      ENQUETEUR_VIL:
        "Chaque nuit, vous apprenez une chose : le nom derrière un pseudo, le pseudo d’un joueur, ou qui partage son rôle.",
      ENQUETEUR_LG:
        "Vous chassez avec la meute. Chaque nuit, vous pouvez falsifier le camp et le pseudo d’un joueur pour égarer ceux qui enquêtent.",
      ENQUETEUR_OCC:
        "Chaque nuit, vous pouvez falsifier le camp et le pseudo d’un joueur pour égarer ceux qui enquêtent.",
      VAGABOND:
        "Chaque nuit, vous vous cachez dans un quartier : vous en apprenez les rôles et le pseudo d’un voisin. Si la meute y frappe, vous mourez à la place de la victime.",
      GARDE:
        "Chaque nuit, vous gardez un quartier. Si la meute y frappe, la victime est sauvée et un loup meurt. Vous aussi, sauf armé ou accompagné.",
      GARDE_LG:
        "Chaque nuit, vous chassez avec la meute ou patrouillez en Garde. Seul dans un quartier avec un Garde loyal, vous pouvez le tuer.",
      GUETTEUR:
        "Le jour, vous pouvez montrer à tous le rôle exact d’un joueur, jusqu’à la nuit. Nul ne saura que c’est vous.",
      POLITICIEN:
        "Vous déposez un second bulletin, anonyme, à chaque lynchage. Au crépuscule, vous votez une motion qui change le lynchage du lendemain.",
      PRETRE: "Chaque nuit, vous bénissez un joueur, que ni la Secte ni les loups ne pourront plus rallier.",
      MAIRE:
        "Élu le jour, en plus de votre rôle. Vous départagez les lynchages, recevez les indices de la Petite Fille et pouvez deux fois dévoiler un vote.",
      MENEUR:
        "La nuit, vous donnez un jeton occulte à deux joueurs : deux jetons convertissent. Vous pouvez aussi sacrifier. Si vous mourez, la Secte se dissout.",
      OCCULTISTE: "Chaque nuit, vous donnez un jeton occulte. Un villageois qui en a deux rejoint la Secte.",
      CRIEUR:
        "Vous avez survécu à la meute et perdu votre ancien rôle. Tant que vous vivez, tous apprennent la cause de chaque mort.",
    },
  },
});

export const campName = (camp: Camp): string => byName(Camp, t.camps, camp) ?? "";
export const familyName = (family: Family): string => byName(Family, t.families, family) ?? "";
export const roleName = (role: Role): string => t.variants[role] ?? familyName(cardOf(role).family);
export const roleAbout = (role: Role): string => byName(Role, t.about, role) ?? "";

export function campGoal(camp: Camp, hasSect = true): string {
  return camp === Camp.VILLAGE && !hasSect ? t.goalWithoutSect : (byName(Camp, t.goals, camp) ?? "");
}

/** As much as the card shows: a variant, or only a family. */
export function cardName(card: Card | undefined): string {
  return card ? (t.variants[card.role] ?? familyName(card.family)) : "";
}
