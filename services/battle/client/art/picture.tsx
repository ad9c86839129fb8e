import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cardColours } from "../../src/shared/stars/index.ts";
import { glossary } from "../wording.ts";
import { backdropOf } from "./backdrop.ts";
import { Glyph } from "./glyph.tsx";

/** A card, a unit, an enemy or an encounter. */
export interface Subject {
  readonly key: string;
  readonly icon: string;
  readonly attribute?: Attribute;
  readonly star?: Star;
  readonly tribe?: string;
}

/** The variables that colour a frame: base by attribute, border by star. */
export function coloursOf(subject: Pick<Subject, "attribute" | "star">): Record<string, string> {
  const colours = cardColours(subject.attribute ?? Attribute.UNSPECIFIED, subject.star ?? Star.UNSPECIFIED);
  return {
    "--base": colours.base,
    "--base-ink": colours.baseInk,
    "--border": colours.border,
    "--border-ink": colours.borderInk,
    "--keyline": colours.keyline,
  };
}

/** The glow of each attribute's sky, in OKLCH. */
const SKIES: Readonly<Record<Attribute, { chroma: number; hue: number }>> = {
  [Attribute.UNSPECIFIED]: { chroma: 0.06, hue: 264 },
  [Attribute.FIRE]: { chroma: 0.26, hue: 35 },
  [Attribute.WATER]: { chroma: 0.2, hue: 260 },
  [Attribute.EARTH]: { chroma: 0.14, hue: 51 },
  [Attribute.WIND]: { chroma: 0.11, hue: 226 },
  [Attribute.LIGHT]: { chroma: 0.21, hue: 95 },
  [Attribute.DARK]: { chroma: 0.21, hue: 302 },
};

export function Scenery({ seed, attribute }: { seed: string; attribute: Attribute }): JSX.Element {
  const { stars, halo, far, near, glowAt, hueShift } = useMemo(() => backdropOf(seed, attribute), [seed, attribute]);
  const { chroma, hue } = SKIES[attribute];
  return (
    <svg
      class="battle-scenery"
      viewBox="0 0 160 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      style={{ "--glow-at": `${glowAt}%`, "--sky-tint": `oklch(0.62 ${chroma} ${hue + hueShift})` }}
    >
      <path class="battle-scenery-halo" d={halo} />
      <path class="battle-scenery-stars" d={stars} />
      <path class="battle-scenery-far" d={far} />
      <path class="battle-scenery-near" d={near} />
    </svg>
  );
}

/** The subject's icon, standing in scenery of its own. */
export function Picture({ of: subject }: { of: Subject }): JSX.Element {
  return (
    <span class="battle-picture" style={coloursOf(subject)}>
      <Scenery seed={subject.key} attribute={subject.attribute ?? Attribute.UNSPECIFIED} />
      <Glyph icon={subject.icon} fallback={glossary.value.get(subject.tribe ?? "")?.icon} />
    </span>
  );
}
