import { defineMessages } from "#kit";
import { pickBy } from "../art/looks.ts";
import type { Guardian } from "./cast.ts";

type Moment = "greeting" | "pass" | "failure";

interface Lines extends Record<Moment, readonly string[]> {
  /** On finding the first, second and third fragment of their artifact. */
  readonly fragments: readonly string[];
  readonly treasure: string;
}

/** They suit any world, so none names a place. */
export const lines = defineMessages<Record<Guardian, Lines>>({
  en: {
    captain: {
      greeting: [
        "A few questions, and this place goes on your chart.",
        "Not sure? Have a guess. I steer that way.",
        "Nobody has mapped this spot yet. After you!",
        "Eyes sharp, sailor. You know more than you think.",
      ],
      pass: ["On the chart it goes!", "Ha! I knew you had sea legs.", "Smartly done. Where next?"],
      failure: ["I sank three boats learning. Go again!", "Now you have seen the answers. Use them!"],
      fragments: [],
      treasure: "",
    },
    queen: {
      greeting: ["My spirits only want a hug. Do not let them.", "I dropped my orbs. Queens do not pick things up."],
      pass: ["Every orb! You may bow now.", "Quick little thing, aren’t you?"],
      failure: ["A secret: my spirits never turn back.", "Grab a lantern, and they run from you."],
      fragments: [
        "A piece of my Compass! I did not lose it. I hid it badly.",
        "Two! My wings are all a-flutter.",
        "All three! Come to me, and we shall mend it.",
      ],
      treasure: "Keep my Compass. You get lost less than I do.",
    },
    sentinel: {
      greeting: ["I see everything. Except behind me.", "Halt. Or run. But not while I look."],
      pass: ["Error: you were over there.", "I saw nothing move. Impressive."],
      failure: ["Advice: stop when I begin to turn.", "You wobbled. I like you anyway."],
      fragments: [
        "A piece of my Eye. I looked everywhere, with what was left.",
        "Two pieces. I detect a feeling. It may be hope.",
        "Three of three. Report to my gate at once. Please.",
      ],
      treasure: "Take my Eye. I shall try a thing called a nap.",
    },
    gleaner: {
      greeting: ["They are falling again! Catch, catch!", "Mind the leviathan. He eats my best stars."],
      pass: ["A full basket! Oh, my beard!", "Not one dent. Well, hardly."],
      failure: ["Save your nova for a crowd!", "I drop them too. Once more!"],
      fragments: [
        "Pages of my Codex! Is that jam on them?",
        "More pages! Now I only need the rest.",
        "The whole book! Hurry over, I have the glue.",
      ],
      treasure: "The Codex is yours. Do not fold the corners.",
    },
  },
  fr: {
    captain: {
      greeting: [
        "Quelques questions, et ce lieu rejoint votre carte.",
        "Un doute ? Tentez votre chance. Je navigue comme ça.",
        "Personne n’a encore exploré ce coin. Après vous !",
        "Ouvrez l’œil, moussaillon. Vous en savez, des choses.",
      ],
      pass: ["Et hop, sur la carte !", "Ha ! Vous avez le pied marin.", "Belle manœuvre. Et ensuite ?"],
      failure: [
        "J’ai coulé trois bateaux pour apprendre. On y retourne !",
        "Vous avez vu les réponses. Servez-vous-en !",
      ],
      fragments: [],
      treasure: "",
    },
    queen: {
      greeting: ["Mes esprits veulent un câlin. Refusez.", "J’ai fait tomber mes orbes. Une reine ne ramasse pas."],
      pass: ["Tous les orbes ! Vous pouvez saluer.", "Quelle vivacité, dites-moi !"],
      failure: ["Un secret : mes esprits ne font jamais demi-tour.", "Prenez une lanterne, et ce sont eux qui fuient."],
      fragments: [
        "Un morceau de ma Boussole ! Pas perdu : mal caché.",
        "Deux ! J’en ai les ailes qui tremblent.",
        "Les trois ! Venez me voir, nous allons la réparer.",
      ],
      treasure: "Gardez ma Boussole. Vous vous perdez moins que moi.",
    },
    sentinel: {
      greeting: ["Je vois tout. Sauf derrière moi.", "Halte. Ou courez. Mais pas quand je regarde."],
      pass: ["Erreur : vous étiez là-bas.", "Je n’ai rien vu bouger. Impressionnant."],
      failure: ["Conseil : stoppez dès que je me tourne.", "Vous avez bougé. Je vous aime bien quand même."],
      fragments: [
        "Un morceau de mon Œil. Je l’ai cherché, mais sans lui…",
        "Deux morceaux. Je détecte une émotion. L’espoir, peut-être.",
        "Trois sur trois. Présentez-vous à ma porte. S’il vous plaît.",
      ],
      treasure: "Prenez mon Œil. Je vais essayer la sieste.",
    },
    gleaner: {
      greeting: ["Elles tombent encore ! Attrapez, attrapez !", "Gare au léviathan. Il mange mes plus belles étoiles."],
      pass: ["Un plein panier ! Par ma barbe !", "Pas une bosse. Enfin, presque."],
      failure: ["Gardez votre nova pour la foule !", "Moi aussi, j’en fais tomber. Encore !"],
      fragments: [
        "Des pages de mon Codex ! C’est de la confiture, ça ?",
        "D’autres pages ! Il ne manque plus que le reste.",
        "Tout le livre ! Venez vite, j’ai la colle.",
      ],
      treasure: "Le Codex est à vous. Ne cornez pas les pages.",
    },
  },
});

/** The same line for the same `seed`, so that none changes while it is read. */
export function lineOf(who: Guardian, moment: Moment, seed: string): string {
  return pickBy(seed, lines[who][moment]);
}
