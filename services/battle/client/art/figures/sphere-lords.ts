import {
  BLOOD,
  BONE,
  burst,
  eyes,
  type Figure,
  FLAME,
  FROST,
  flat,
  GOLD,
  glow,
  INK,
  IRON,
  LEAF,
  limb,
  line,
  oval,
  pair,
  SPARK,
  STEEL,
  solid,
  twinkles,
  WOOD,
} from "../drawing.ts";

export const SPHERE_LORDS: Readonly<Record<string, Figure>> = {
  "three-headed-night": {
    back: [
      pair(
        solid("#1d1a45", "M-20 140L-70 96-98 124-84 128-94 156-76 150-72 178z"),
        limb("#372c78", 17, "M-20 150Q-68 130-64 80"),
        solid(BONE, "M-76 52L-92 26-68 46zM-54 48L-48 22-62 44z"),
        solid("#4b3ca0", "M-65 42L-84 52-86 72-76 98-66 104-54 96-44 70-48 50z"),
        flat(INK, "M-78 82L-66 88-53 80-58 94-66 99-74 95z"),
        flat(BONE, "M-76 83l3 9 2-7zM-55 81l-3 10-3-7z"),
        glow("#ff7ac0", "M-69 70l-11-8 2 9zM-61 70l11-9-2 10z"),
      ),
    ],
    body: [
      pair(
        solid("#2a2360", "M-24 150Q-66 150-60 184L-72 197H-24z"),
        solid("#372c78", "M0 116Q-44 120-42 166L-34 194H0"),
        solid(BONE, "M-66 190l-8 8h12zM-52 189l-6 9h12z"),
      ),
      flat(BONE, "M6 146A17 17 0 1 0 16 174A14 14 0 0 1 6 146z"),
      twinkles(FROST, [-26, 146, 4], [26, 156, 5], [-22, 180, 3], [46, 174, 3]),
    ],
    arm: [
      limb("#372c78", 22, "M0 130V66"),
      line("#7f6cc0", 2, "M-8 100H8M-8 110H8M-8 120H8"),
      pair(
        solid(BONE, "M-10 30Q-30 22-28 0Q-22 16-4 22z"),
        solid("#5a49b8", "M0 18L-20 28-27 48-15 76-8 92H0"),
        flat(INK, "M0 66L-15 60-8 84H0"),
        flat(BONE, "M-13 61l3 13 3-11zM-6 84l2-8 2 8z"),
      ),
      eyes(FROST, 5, 50, 15),
    ],
    pivot: [0, 132],
    windUp: 12,
  },
  "herald-of-the-end": {
    back: [
      pair(
        solid("#2c3050", "M-16 84Q-40 30-90 30L-98 76-86 68-86 108-72 94-66 130-54 110-40 138z"),
        line(IRON, 1.5, "M-78 42L-84 68M-62 48L-70 92M-46 60L-54 108"),
      ),
    ],
    body: [
      pair(
        solid("#1c1a30", "M0 66H-28L-34 130-48 190-30 176-22 197-10 180 0 194"),
        solid(IRON, "M0 72L-36 64-42 84 0 98"),
        line(BONE, 2.5, "M0 106L-14 102M0 114L-12 111M0 122L-9 120"),
      ),
      limb("#1c1a30", 11, "M32 88L48 114 60 108"),
      line(BONE, 2, "M62 108v10"),
      glow(FROST, "M53 122H71L63 136 71 150H53L61 136z"),
      limb(GOLD, 2.5, "M51 120H73M51 152H73"),
    ],
    head: [
      pair(
        solid("#1c1a30", "M0 12Q-28 26-26 66L0 82"),
        solid(BONE, "M0 32Q-17 32-16 54L-9 60V70H0"),
        flat(INK, `${oval(-7, 49, 5.5)}M0 55L-3 61H0`),
        line(INK, 1, "M-3 64v6"),
        glow(FROST, oval(-7, 50, 1.8)),
      ),
    ],
    arm: [
      limb(WOOD, 4.5, "M-50 194L-66 16"),
      solid(STEEL, "M-68 12Q-10-12 40 22Q-16 6-66 30z"),
      line(FROST, 1.4, "M-58 25Q-14 5 32 19"),
      limb("#1c1a30", 11, "M-32 88L-42 114-56 112"),
      solid(BONE, oval(-58, 111, 6)),
    ],
    pivot: [-34, 96],
    windUp: -16,
    floats: true,
  },
  "the-eclipse": {
    back: [
      glow("#d9661f", burst(0, 98, 98, 62, 12)),
      flat(GOLD, burst(0, 98, 84, 62, 24)),
      glow(BONE, oval(0, 98, 66)),
    ],
    body: [
      solid("#17122e", oval(2, 99, 63)),
      flat("#2b2450", `${oval(34, 62, 9, 7)}${oval(-38, 126, 7)}${oval(44, 124, 6)}`),
      glow(BONE, burst(-48, 54, 16, 3, 4)),
    ],
    head: [
      pair(line(GOLD, 2, "M-6 88L-44 70M-28 104V124M0 92V114L-6 118"), flat(GOLD, oval(-28, 129, 2.5))),
      eyes(SPARK, 10, 99, 32),
      pair(flat(INK, oval(-26, 96, 2.5, 7))),
      line(GOLD, 2.5, "M-18 140Q0 130 18 140"),
      glow(BLOOD, "M0 50Q12 64 0 78Q-12 64 0 50z"),
      flat(INK, oval(0, 64, 2, 6)),
    ],
    arm: [
      pair(
        solid("#17122e", "M-58 196Q-88 190-94 160L-92 138-85 158-82 130-75 156-68 134-66 162-54 154Q-48 180-58 196z"),
        glow(SPARK, oval(-73, 175, 4)),
      ),
    ],
    pivot: [0, 100],
    windUp: 14,
    floats: true,
  },
  "the-world-serpent": {
    back: [
      limb("#28869a", 24, "M58 82C102 120 76 184 4 184S-100 110-66 70Q-56 56-62 36"),
      solid(FLAME, "M-72 44L-76 12-62 24-52 8-50 42z"),
      line(
        GOLD,
        3,
        "M80 104l8 5-7 7M78 144l3 9-10 2M40 174l-3 9-9-5M-20 176l-8 7-5-9M-66 146l-11 1 2-11M-76 100l-8-6 9-6",
      ),
    ],
    body: [
      glow("#4aa8ff", oval(0, 134, 34)),
      solid("#2f6aa8", oval(0, 134, 34)),
      flat(LEAF, "M-24 116l16-8 10 10-10 10 4 14-12-4zM10 134l16-6 4 14-14 18z"),
      line(BONE, 2, "M-28 148q10 4 18 2M8 112q10-2 16 6"),
    ],
    arm: [
      limb("#28869a", 24, "M58 82Q40 56 8 46"),
      line("#28869a", 24, "M55 78L64 88"),
      pair(
        solid(FLAME, "M-18 34L-50 14-42 34-56 42-40 50-46 66-20 60z"),
        solid(BONE, "M-10 22L-24 0-22 28z"),
        solid("#7a1c34", "M0 56H-24L-15 96 0 106"),
        flat(INK, "M0 62H-15L-9 90H0"),
        solid("#36a2ae", "M0 14Q-26 16-30 44L-24 62-10 70H0"),
        solid(BONE, "M-22 62L-15 88-12 68zM-10 98l2-11 4 14z"),
        flat(INK, oval(-5, 62, 1.6)),
      ),
      eyes(SPARK, 8, 48, 17),
      pair(flat(INK, oval(-17, 46, 1.4, 4))),
      solid(GOLD, "M0 18L7 30 0 42-7 30z"),
    ],
    pivot: [58, 82],
    windUp: 12,
  },
};
