import type { PuzzleId } from "../../src/shared/puzzles/index.ts";

/** A title, what is said at the start, and a hint. */
export type Story = readonly [title: string, lesson: string, hint: string];

export const en: Record<PuzzleId, Story> = {
  counter: [
    "No way out",
    "Every red frame fires this turn, and no step escapes them. Opposites cancel.",
    "Frost is the opposite of Fire. Cast it on your own cell.",
  ],
  power: [
    "One short",
    "Fire deals 4, and your rival has 5. A rune can be made stronger.",
    "The same element twice deals 1 more.",
  ],
  merge: [
    "Bitter medicine",
    "Your rival is waiting to be healed. A merge fires before anyone can dodge.",
    "Tap the rune: each spell shows what it would make. You want Fire.",
  ],
  forest: [
    "Take cover",
    "The arrow shows where a wary rival will step. Trees soften every blow but one.",
    "Aim where they are going. Fire burns hotter in a forest.",
  ],
  collapse: [
    "Thin crust",
    "No blow deals 12. Look at what your rival is standing on.",
    "Quake drops cracked ground into the chasm.",
  ],
  conduct: [
    "Bath time",
    "Both rivals are out of range, but you all share one lake.",
    "Storm strikes everyone in the water. Step out as you cast.",
  ],
  shove: [
    "Come closer",
    "A spell adds its push to the rune that it joins.",
    "Pull them towards you, with a merge that does not hold them still.",
  ],
  ice: [
    "Slippery slope",
    "The chasm is three cells off, and your spells push only one.",
    "A push from ice goes 2 farther. They are about to step on it.",
  ],
  stasis: [
    "Eye of the storm",
    "You are pinned, with two threats and one spell to cast.",
    "In Stasis, nothing hurts or moves you. Make it under your feet.",
  ],
  ride: [
    "A leg up",
    "The edge falls this turn, and you cannot step. A push moves friends too.",
    "Make the rune under you harmless, and let it push you.",
  ],
  swap: [
    "After you",
    "The edge falls this turn. Your rival has the safest cell there is.",
    "Phantom makes its victim and its caster change places.",
  ],
  slam: [
    "Hammer and anvil",
    "Force hurls a mage away from where its caster ends their step.",
    "Line up with your rival and the rock, and make Force.",
  ],
  triple: [
    "Two birds",
    "Nobody is standing on the rune. Three components reach farther than two.",
    "A triple also strikes the four cells beside it. Death is the hardest: step clear.",
  ],
  corner: [
    "Cornered",
    "A new rune fires next turn, and a wary rival steps off it, if there is anywhere to go.",
    "Cover both cells that they can be on. A shape turns to face away from you.",
  ],
  mist: [
    "Clear air",
    "Mist shortens spells by 2, and a spell aims from where your turn began.",
    "Step out of the mist first. Cast next turn.",
  ],
  heal: [
    "Antidote",
    "Poison takes 1 a turn, and you have 2. Runes can be kind.",
    "Growth heals. Make it from the Form, and be standing there when it fires.",
  ],
  wash: [
    "Spring cleaning",
    "Two Deaths fire next turn, and only one of your spells could spoil either.",
    "Water washes away the waiting runes beside it.",
  ],
  bait: [
    "A gift",
    "There is no rune to merge with, and they dodge whatever would hurt.",
    "Lay something that they will want to stay on. Then turn it.",
  ],
  deliver: [
    "Special delivery",
    "The Fire is on the wrong cell. It cannot be moved, but your rival can.",
    "Pull them onto it, with nothing that holds them or washes it away.",
  ],
  pin: ["Stay a while", "They will step away from Death next turn, if they can.", "Frost pins a mage for a turn."],
  crush: [
    "A hard place",
    "Earth deals 2 more for each rock beside its victim.",
    "Earth raises rock on an empty cell. Build the second wall.",
  ],
  mirror: [
    "Looking glass",
    "You hold the very opposite of what you need. Tap the pink ground.",
    "A spell cast from Madness lays its opposite.",
  ],
  flood: [
    "The canal",
    "Your pond and theirs are one cell apart.",
    "Flood the gap with Water. Then send Storm through.",
  ],
  corrode: [
    "Softening up",
    "Ten health in two turns: more than any two plain blows.",
    "Acid doubles the next blow, and its pool drives them onto the Growth.",
  ],
  ruin: [
    "Fall of empires",
    "Quake needs cracks under it, and you cannot reach that cell in time.",
    "Ruin cracks a whole region.",
  ],
  dig: [
    "Mind the gap",
    "There is no chasm to push them into. Not yet.",
    "Open the cracks with Quake, and step to where your push points at the hole.",
  ],
  wildfire: [
    "Wildfire",
    "Flames last a turn, spread to the forest beside them, and deal 2. To you as well.",
    "Light the middle tree, step in to reach the Growth, and get out again.",
  ],
  rink: [
    "Ice rink",
    "They will dodge any push that they can see ending badly.",
    "Freeze the pond. Lay a harmless rune, and add the push at the last moment.",
  ],
  poison: [
    "Slow and sure",
    "Your three spells make two blows at most. Their order matters.",
    "Decay works every turn, so it comes first. Then build Earth under them.",
  ],
  finale: [
    "The last island",
    "Two rivals at full health, three harmless spells, and the edge falls in three turns.",
    "Drop one through the cracks. Then build Phantom under the other.",
  ],
};
