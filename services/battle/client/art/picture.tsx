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

export function Scenery({ seed, attribute }: { seed: string; attribute: Attribute }): JSX.Element {
  const { stars, halo, far, near, glowAt, hueShift } = useMemo(() => backdropOf(seed, attribute), [seed, attribute]);
  return (
    <svg
      class="battle-scenery"
      viewBox="0 0 160 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      style={{ "--glow-at": `${glowAt}%`, "--hue-shift": `${hueShift}` }}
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
