import { filterBrightness, formatHex } from "culori";
import {
  atLightness,
  BLACK,
  isDark,
  lighten,
  mix,
  nearestShade,
  OUTLINE,
  standsOut,
  TEXT,
  translucent,
  WHITE,
} from "./contrast.ts";

export interface Colours {
  readonly accent: string;
  readonly background: string;
}

/** Values for the variables of tokens.css, by their names. */
export type Palette = Record<string, string>;

const SIGNALS = {
  onDark: { good: "#6fe0b0", bad: "#ff9a94", sky: "#8cc8ff", violet: "#bda2ff" },
  onLight: { good: "#0b7a53", bad: "#c22f35", sky: "#1668b8", violet: "#6d45c9" },
};

/** As button.css draws a button under the pointer. */
const hovered = (colour: string): string => formatHex(filterBrightness(1.15)(colour)) as string;

/** The primary button, which keeps the accent as nearly as its label allows. */
export function faceOf(accent: string): { label: string; stops: string[] } {
  const label = isDark(accent) ? WHITE : atLightness(accent, 0.16, 0.03);
  const bearsLabel = (shade: string): boolean =>
    standsOut(label, [shade], TEXT) && standsOut(hovered(label), [hovered(shade)], TEXT);
  const stops = [0.05, 0, -0.05].map((by) =>
    nearestShade(lighten(accent, by), isDark(accent) ? BLACK : WHITE, bearsLabel),
  );
  return { label, stops };
}

/**
 * Every colour of text is readable on every surface. That is always possible: black or white is readable on any
 * background, and a surface that would spoil this is moved until it does not.
 */
export function paletteOf({ accent, background }: Colours): Palette {
  const dark = isDark(background);
  const [textEnd, surfaceEnd] = dark ? [WHITE, BLACK] : [BLACK, WHITE];
  const signals = dark ? SIGNALS.onDark : SIGNALS.onLight;

  // More than text needs, so that it has room for some colour.
  const surface = (wish: string): string => nearestShade(wish, surfaceEnd, (shade) => standsOut(textEnd, [shade], 8));
  const layer = (ifDark: number, ifLight: number): string =>
    surface(dark ? mix(lighten(background, ifDark), WHITE, ifDark / 2) : lighten(background, ifLight));
  const tinted = (tint: string, share: number): string => surface(mix(background, tint, share));
  const surfaces = {
    night: background,
    deep: layer(0.03, 0.015),
    panel: layer(0.055, 0.04),
    raised: layer(0.1, -0.05),
    "good-deep": tinted(signals.good, 0.18),
    "bad-deep": tinted(signals.bad, 0.18),
    "brass-deep": tinted(accent, 0.18),
  };
  const haze = tinted(accent, 0.1);

  const behind = [...Object.values(surfaces), haze];
  const readable = (wish: string, ratio = TEXT): string =>
    nearestShade(wish, textEnd, (shade) => standsOut(shade, behind, ratio));
  const grey = (ifDark: number, ifLight: number): string => atLightness(background, dark ? ifDark : ifLight, 0.025);
  const brass = readable(accent);
  const { label, stops } = faceOf(accent);

  return {
    ...surfaces,
    ...Object.fromEntries(Object.entries(signals).map(([name, wish]) => [name, readable(wish)])),
    ink: readable(grey(0.96, 0.22), 7),
    muted: readable(grey(0.8, 0.45)),
    faint: readable(grey(0.66, 0.55)),
    "on-bad": readable(lighten(signals.bad, dark ? 0.12 : -0.12)),
    line: mix(background, textEnd, 0.22),
    "field-line": readable(grey(0.55, 0.65), OUTLINE),
    brass,
    "brass-light": readable(lighten(brass, dark ? 0.08 : -0.06)),
    "brass-dark": mix(brass, background, 0.35),
    "brass-edge": lighten(accent, -0.2),
    "brass-line": translucent(brass, 0.32),
    "on-brass": label,
    "brass-face": `linear-gradient(180deg, ${stops.join(", ")})`,
    "panel-face": `linear-gradient(165deg, ${surfaces.panel}, ${surfaces.deep})`,
    shadow: dark ? "0 12px 32px rgb(0 0 0 / 0.4)" : "0 6px 20px rgb(0 0 0 / 0.1)",
    glow: `0 0 24px ${translucent(accent, 0.35)}`,
    backdrop: `radial-gradient(80% 60% at 85% 0%, ${haze}, transparent)`,
  };
}
