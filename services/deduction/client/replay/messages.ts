import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    dealt: "The cards are dealt.",
    says: (name: string, phrase: string) => `${name}: “${phrase}”`,
    ready: (names: string) => `Ready: ${names}.`,
    paused: "The host pauses the game.",
    resumed: "The game goes on.",
    allies: (names: string) => `with ${names}`,
    lovers: (names: string) => `in love with ${names}`,
    phrasesOnly: "A replay has the set phrases, and nothing that was typed.",
  },
  fr: {
    dealt: "Les cartes sont distribuées.",
    says: (name, phrase) => `${name} : « ${phrase} »`,
    ready: (names) => `Choix confirmé : ${names}.`,
    paused: "L’hôte met la partie en pause.",
    resumed: "La partie reprend.",
    allies: (names) => `avec ${names}`,
    lovers: (names) => `en couple avec ${names}`,
    phrasesOnly: "Une rediffusion garde les phrases types, et rien de ce qui a été tapé.",
  },
});
