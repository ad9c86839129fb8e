import { GoalKind } from "@orrery/protocol/territory/v1/assignment";
import { defineMessages, plural } from "#kit";

export const t = defineMessages({
  en: {
    title: "Join a hunt",
    pin: "PIN",
    pinHint: "It is on your teacher’s screen. A place code goes here too.",
    next: "Continue",
    invited: "You are joining",
    name: "Your name",
    listHint: "Your first name and surname, as on the class list.",
    nameHint: "Your teacher will see it.",
    join: "Join",
    anyway: (name: string) => `Join anyway as ${name}`,
    haveAccount: "I already have an account",
    alreadyIn: (name: string) => `This device is playing as ${name}.`,
    notYou: "Not you? Open this page in a private window.",
    placeOf: (name: string) => (name ? `This is ${name}’s place.` : "This is your place in the hunt."),
    placeAbout: "Its progress and answers come to this device. The other device can then no longer play this hunt.",
    takePlace: "Take my place back",
    guest: "Explorer",
    assignment: "Your assignment",
    place: "Your place",
    goal: (amount: string) => `Goal: ${amount}`,
    due: (when: string) => `Due ${when}`,
    wasDue: (when: string) => `Was due ${when}`,
    reached: "Goal reached",
    late: (count: number) => `${count} after the deadline`,
    waiting: (count: number) => `${count} of them still on this device`,
    afterDeadline: "You can still play after the deadline. Your teacher then sees that work as late.",
    grace: (hours: number) =>
      hours > 0
        ? `Offline work is on time if this device sends it within ${plural(hours, "hour")} of the deadline.`
        : "Offline work is on time only if this device sends it before the deadline.",
    knownAs: (name: string) => `Your teacher sees you as ${name}.`,
    callSign: (sign: string) => `On the class screen you are ${sign}.`,
    counts: {
      [GoalKind.UNSPECIFIED]: "",
      [GoalKind.QUESTIONS]: "Each different question counts once, right or wrong. Your teacher sees your first answer.",
      [GoalKind.RIGHT_ANSWERS]: "Each question counts once you get it right, at any try. Your teacher sees every try.",
      [GoalKind.CELLS]: "Each cell counts once you complete it.",
    },
  },
  fr: {
    title: "Rejoindre une chasse",
    pin: "PIN",
    pinHint: "Il est sur l’écran de votre professeur. Un code de place se saisit aussi ici.",
    next: "Continuer",
    invited: "Vous rejoignez",
    name: "Votre nom",
    listHint: "Votre prénom et votre nom, comme dans la liste de la classe.",
    nameHint: "Votre professeur le verra.",
    join: "Rejoindre",
    anyway: (name) => `Rejoindre quand même : ${name}`,
    haveAccount: "J’ai déjà un compte",
    alreadyIn: (name) => `Cet appareil joue sous le nom de ${name}.`,
    notYou: "Ce n’est pas vous ? Ouvrez cette page en navigation privée.",
    placeOf: (name) => (name ? `C’est la place de ${name}.` : "C’est votre place dans la chasse."),
    placeAbout:
      "Sa progression et ses réponses arrivent sur cet appareil. L’autre ne pourra plus jouer à cette chasse.",
    takePlace: "Reprendre ma place",
    guest: "Explorateur",
    assignment: "Votre mission",
    place: "Votre place",
    goal: (amount) => `Objectif : ${amount}`,
    due: (when) => `Pour le ${when}`,
    wasDue: (when) => `Échéance passée : ${when}`,
    reached: "Objectif atteint",
    late: (count) => `${count} après l’échéance`,
    waiting: (count) => `Dont ${count} encore sur cet appareil`,
    afterDeadline: "Vous pouvez encore jouer après l’échéance. Votre professeur verra alors ce travail en retard.",
    grace: (hours) =>
      hours > 0
        ? `Le travail hors ligne est à l’heure si cet appareil l’envoie au plus ${plural(hours, "heure")} après l’échéance.`
        : "Le travail hors ligne n’est à l’heure que si cet appareil l’envoie avant l’échéance.",
    knownAs: (name) => `Votre professeur vous voit sous le nom de ${name}.`,
    callSign: (sign) => `Sur l’écran de la classe, vous êtes ${sign}.`,
    counts: {
      [GoalKind.UNSPECIFIED]: "",
      [GoalKind.QUESTIONS]:
        "Chaque question compte une fois, juste ou non. Votre professeur voit votre première réponse.",
      [GoalKind.RIGHT_ANSWERS]:
        "Chaque question compte dès que vous y répondez juste, même plus tard. Votre professeur voit chaque essai.",
      [GoalKind.CELLS]: "Chaque case compte dès que vous la réussissez.",
    },
  },
});
