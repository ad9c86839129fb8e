import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp, District, Family } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { byName } from "../enums.ts";
import "./art.css";
import sprite from "./glyphs.svg?raw";

// Bundled whole: a picture that was fetched when needed would tell the network its player's role.
const symbols = new DOMParser().parseFromString(sprite, "image/svg+xml");

const FAMILIES = {
  VILLAGEOIS: "farmer",
  LOUP_GAROU: "werewolf",
  SORCIERE: "witch-face",
  CHASSEUR: "crossbow",
  FORGERON: "blacksmith",
  PETITE_FILLE: "hood",
  VAUDOU: "voodoo-doll",
  MUSICIENNE: "lyre",
  ENQUETEUR: "sherlock-holmes",
  VAGABOND: "bindle",
  GARDE: "pikeman",
  GUETTEUR: "spyglass",
  POLITICIEN: "public-speaker",
  PRETRE: "prayer-beads",
  MAIRE: "crown",
  MENEUR: "cultist",
  OCCULTISTE: "pentacle",
  CRIEUR: "ringing-bell",
};
const CAMPS = { VILLAGE: "village", WOLVES: "wolf-head", SECT: "all-seeing-eye" };
const DISTRICTS = {
  HOTELDEVILLE: "capitol",
  AUBERGE: "beer-stein",
  EGLISE: "church",
  MARCHE: "shop",
  MOULIN: "windmill",
};
const STEPS = {
  NIGHT_ACTIONS: "wolf-howl",
  NIGHT_REACTIONS: "night-sleep",
  ELECTION: "vote",
  ELECTION_ROUND_2: "vote",
  LYNCH: "gavel",
  LYNCH_ROUND_2: "gavel",
  TWILIGHT: "sunset",
};

export const familyGlyph = (family: Family): string => byName(Family, FAMILIES, family) ?? "domino-mask";
export const campGlyph = (camp: Camp): string => byName(Camp, CAMPS, camp) ?? "scales";
export const districtGlyph = (district: District): string => byName(District, DISTRICTS, district) ?? "village";
export const stepGlyph = (kind: StepKind): string => byName(StepKind, STEPS, kind) ?? "moon";

/** A symbol of `glyphs.svg`, in the size and colour of the text around it. */
export function Glyph({ name }: { name: string }): JSX.Element {
  const paths = [...(symbols.getElementById(name)?.querySelectorAll("path") ?? [])];
  return (
    <svg class="lyc-glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths.map((path) => path.getAttribute("d")).join(" ")} />
    </svg>
  );
}
