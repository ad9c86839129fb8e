import { Element } from "@orrery/protocol/runes/v1/elements";

export const INK = "#0b1026";
export const PAPER = "#fff8e6";

/** Light enough for any ground. It is a glyph’s shape that tells the elements apart. */
export const COLOURS: Readonly<Record<Element, string>> = {
  [Element.UNSPECIFIED]: "#b2badb",
  [Element.ORDER]: "#cfe0ff",
  [Element.CHAOS]: "#ffb3c7",
  [Element.CREATION]: "#d9f7b0",
  [Element.DESTRUCTION]: "#e8b9a0",
  [Element.SPIRIT]: "#e3cfff",
  [Element.FORM]: "#f3e2a8",
  [Element.FIRE]: "#ff7a33",
  [Element.FROST]: "#9aeeff",
  [Element.EARTH]: "#d6a565",
  [Element.QUAKE]: "#b9b2ab",
  [Element.STORM]: "#ffe53d",
  [Element.STASIS]: "#9fa8ff",
  [Element.WATER]: "#45adff",
  [Element.ACID]: "#bdf52b",
  [Element.GROWTH]: "#47dd7c",
  [Element.DECAY]: "#b3ab58",
  [Element.PHANTOM]: "#cf8fff",
  [Element.FORCE]: "#ff8fa3",
  [Element.LIFE]: "#8dffb4",
  [Element.DEATH]: "#a79bb8",
  [Element.PRESERVATION]: "#ffc247",
  [Element.RUIN]: "#f0685a",
  [Element.PURITY]: "#ffffff",
  [Element.MADNESS]: "#ff66d9",
  [Element.ENTROPY]: "#9db5b2",
  [Element.MAELSTROM]: "#2fe3d6",
  [Element.VOID]: "#8f7bff",
};

export const SEAT_COLOURS = ["#ffd166", "#ff8fb1", "#7fdcff", "#b7f58a"] as const;
