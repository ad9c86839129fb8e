import { Attribute, Position } from "@orrery/protocol/battle/v1/cards";
import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { NodeKind } from "@orrery/protocol/battle/v1/run";

// The build bundles the icons that this file names, so the interface names none anywhere else.

export const ICONS = {
  attack: "broadsword",
  banner: "flying-flag",
  calendar: "calendar",
  chance: "perspective-dice-six-faces-random",
  compendium: "spell-book",
  deck: "card-draw",
  defeat: "tombstone",
  discard: "card-discard",
  gold: "two-coins",
  hand: "poker-hand",
  health: "hearts",
  leader: "crown",
  lethal: "death-skull",
  log: "scroll-unfurled",
  map: "treasure-map",
  menu: "cog",
  remove: "card-burn",
  shield: "round-shield",
  shrine: "greek-temple",
  stars: "orbital",
  switch: "cycle",
  unknown: "magic-swirl",
  upgrade: "anvil-impact",
  victory: "laurels-trophy",
};

export const POSITION_ICONS: Record<Position, string> = {
  [Position.UNSPECIFIED]: ICONS.unknown,
  [Position.ATTACK]: ICONS.attack,
  [Position.DEFENCE]: "checked-shield",
};

export const ATTRIBUTE_ICONS: Record<Attribute, string> = {
  [Attribute.UNSPECIFIED]: "sparkles",
  [Attribute.FIRE]: "flame",
  [Attribute.WATER]: "water-drop",
  [Attribute.EARTH]: "peaks",
  [Attribute.WIND]: "whirlwind",
  [Attribute.LIGHT]: "sun",
  [Attribute.DARK]: "moon",
};

export const INTENT_ICONS: Record<IntentKind, string> = {
  [IntentKind.UNSPECIFIED]: ICONS.unknown,
  [IntentKind.ATTACK]: "crossed-swords",
  [IntentKind.GUARD]: ICONS.shield,
  [IntentKind.EMPOWER]: "muscle-up",
  [IntentKind.HEX]: "cursed-star",
  [IntentKind.SUMMON]: "magic-portal",
  [IntentKind.SHIFT]: ICONS.switch,
  [IntentKind.WAIT]: "hourglass",
};

export const NODE_ICONS: Record<NodeKind, string> = {
  [NodeKind.UNSPECIFIED]: ICONS.unknown,
  [NodeKind.COMBAT]: "crossed-swords",
  [NodeKind.ELITE]: "daemon-skull",
  [NodeKind.ENCOUNTER]: "uncertainty",
  [NodeKind.REST]: "campfire",
  [NodeKind.SHOP]: "swap-bag",
  [NodeKind.TREASURE]: "open-treasure-chest",
  [NodeKind.BOSS]: "crowned-skull",
};
