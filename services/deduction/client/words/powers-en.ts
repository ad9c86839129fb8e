import type { Power } from "@orrery/protocol/deduction/v1/play";

/** Its name, what it does, and then its questions in the order in which they are asked. */
type PowerWords = readonly [name: string, help: string, ...questions: string[]];
export type PowerTable = Record<Exclude<keyof typeof Power, "UNSPECIFIED">, PowerWords>;

export const englishPowers: PowerTable = {
  SUSPECT: [
    "Suspect",
    "Everyone taps at night, so nobody stands out. Your guess is shown at the end.",
    "Whom do you suspect?",
  ],
  ELECT: ["Vote for Mayor", "The Mayor settles tied lynches, and can show who voted for whom.", "Who should be Mayor?"],
  LYNCH: [
    "Vote to lynch",
    "Talk first. Ballots are secret. Day powers and hints are under the lock.",
    "Who should be lynched?",
  ],
  ATTACK: ["Attack", "Most votes wins. Agree in Chat, under Private.", "Whom does the pack attack?"],
  POISON: [
    "Poison",
    "Unless saved, they die at dawn. You cannot heal tonight. Pass to keep the potion.",
    "Whom do you poison?",
  ],
  PARALYSE: [
    "Paralyse",
    "Unless saved, they seem dead for a day and a night. Pass to keep the potion.",
    "Whom do you paralyse?",
  ],
  HEAL: ["Heal", "Pass to keep the potion.", "Whom do you save?"],
  SHOOT: [
    "Shoot",
    "Unless saved, a wolf dies. Anyone else is wounded, and you are exposed and lose your vote. Pass to keep the shot.",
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
  FIND_PEERS: ["Find who shares a role", "At dawn you learn who else has the same role.", "Whose role do you compare?"],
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
  EXTRA_BALLOT: [
    "Extra ballot",
    "It follows your own unless you choose here, and is never traced to you.",
    "Who gets your extra ballot?",
  ],
  MOTION: ["Motion", "It governs tomorrow’s lynch. Each motion passes only once.", "Which motion do you back?"],
  BLESS: ["Bless", "They can never be converted or corrupted.", "Whom do you bless?"],
  PUBLISH: ["Publish a vote", "Everyone sees at once who voted against whom.", "Which lynch do you publish?"],
  SACRIFICE: [
    "Sacrifice",
    "They die at dawn, unless healed or barricaded. No Guard can stop it.",
    "Whom do you sacrifice?",
  ],
  GIVE_TOKENS: [
    "Give a token",
    "A villager who holds two tokens joins the Sect, unless blessed.",
    "Who gets a token?",
    "And who else?",
  ],
};
