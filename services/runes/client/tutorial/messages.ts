import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    progress: (lesson: number, total: number) => `Lesson ${lesson} of ${total}`,
    next: "Next lesson",
    missed: "Not quite. Have another go.",
    finish: "Into the arena",
    dodge: {
      task: "Runes count down. The Fire under you has a red frame, so it fires this turn. Pick a step to safety, then confirm.",
      moral: "Dodged. Everyone chooses in secret, and steps come before runes fire.",
    },
    cast: {
      task: "Your turn to strike. Pick Fire, aim at the marked cell, and cast.",
      moral: "It cost flowers of its components, which grow back in three turns. A rival now has one turn to dodge.",
    },
    counter: {
      task: "Surrounded! Fire is Chaos and Creation. Frost is Order and Destruction: its opposite. Cast Frost on your own cell.",
      moral: "Opposites cancel. Spikes undo a square, ▲ undoes ▼, and a ring undoes a bar.",
    },
    merge: {
      task: "Tap the rune to see what each element would make of it. Then cast Decay on it.",
      moral:
        "▲ and ▼ cancelled, leaving spikes and a ring: Phantom. It kept the shorter countdown, so it struck with no warning.",
    },
    single: {
      task: "Water shares Creation with Fire, and opposes its Chaos. Cast Water on the rune.",
      moral: "Only Creation was left. A single element is harmless, and gives its flowers back.",
    },
    triple: {
      task: "Work this one out. Madness is Chaos, Creation and Spirit: spikes, ▲ and a ring. Make it from this Fire.",
      moral: "Three components make a triple, which changes a whole region. You are ready.",
    },
  },
  fr: {
    progress: (lesson, total) => `Leçon ${lesson} sur ${total}`,
    next: "Leçon suivante",
    missed: "Pas tout à fait. Réessayez.",
    finish: "Dans l’arène",
    dodge: {
      task: "Les runes décomptent. Le Feu sous vos pieds est encadré de rouge : il frappe ce tour-ci. Choisissez un pas, puis validez.",
      moral: "Esquivé. Chacun choisit en secret, et les pas précèdent les runes.",
    },
    cast: {
      task: "À vous de frapper. Choisissez le Feu, visez la case marquée et lancez.",
      moral:
        "Le sort a coûté des fleurs de ses composantes, qui repoussent en trois tours. Un rival a un tour pour esquiver.",
    },
    counter: {
      task: "Plus d’issue ! Le Feu est Chaos et Création. Le Givre, Ordre et Destruction, est son opposé. Lancez-le sur votre case.",
      moral: "Les opposés s’annulent. Les pointes défont le carré, ▲ défait ▼, et l’anneau défait la barre.",
    },
    merge: {
      task: "Touchez la rune pour voir ce qu’en ferait chaque élément. Puis lancez-y le Déclin.",
      moral:
        "▲ et ▼ s’annulent ; restent les pointes et l’anneau : le Spectre. Il garde le délai le plus court et frappe sans prévenir.",
    },
    single: {
      task: "L’Eau partage la Création avec le Feu, et s’oppose à son Chaos. Lancez l’Eau sur la rune.",
      moral: "Il ne reste que la Création. Un élément seul est sans danger, et rend ses fleurs.",
    },
    triple: {
      task: "À vous de trouver. La Folie est Chaos, Création et Esprit : pointes, ▲ et anneau. Tirez-la de ce Feu.",
      moral: "Trois composantes font un trio, qui transforme toute une région. À vous l’arène !",
    },
  },
});
