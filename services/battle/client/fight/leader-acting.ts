/** A Leader's part in what the log tells. Each act is given the element of its whole figure. */

function armOf(figure: Element): Element | null {
  return figure.querySelector("[data-part=arm]");
}

const turned = (share: number): string => `calc(var(--wind-up) * ${share})`;

export const WIND_UP_MS = 480;
export const FALL_MS = 1000;

export function windUp(figure: Element): void {
  const timing = { duration: WIND_UP_MS, easing: "ease-out" };
  armOf(figure)?.animate({ rotate: [turned(0.45), turned(1.5)] }, timing);
  figure.animate({ scale: ["1", "0.94 1.05"], translate: ["0 0", "0 -4%"] }, timing);
}

/** `reach` is the way towards its target, as a CSS translation. */
export function strike(figure: Element, reach: string): void {
  const timing = { duration: 440, easing: "ease-out" };
  const offset = [0, 0.4, 1];
  armOf(figure)?.animate({ rotate: [turned(1.5), turned(-3), turned(0.45)], offset }, timing);
  figure.animate({ scale: ["0.94 1.05", "1.18", "1"], translate: ["0 -4%", reach, "0 0"], offset }, timing);
}

export function flinch(figure: Element): void {
  figure.animate({ rotate: ["0deg", "5deg", "-2deg", "0deg"], scale: [1, 0.94, 1, 1] }, 320);
}

export function roar(figure: Element): void {
  figure.animate({ scale: [1, 0.9, 1.22, 1.18, 1], filter: ["none", "none", "brightness(2)", "none", "none"] }, 800);
}

/** It flashes, reels and topples. */
export const FALL: Keyframe[] = [
  { filter: "brightness(3)" },
  { filter: "none", rotate: "-7deg", offset: 0.35 },
  { filter: "grayscale(1)", rotate: "62deg", scale: 0.8, translate: "-18% 0", opacity: 0.9, offset: 0.8 },
  { filter: "grayscale(1)", rotate: "78deg", scale: 0.75, translate: "-24% 0", opacity: 0 },
];

export const WITHDRAWAL: Keyframe[] = [{}, { scale: 0.4, translate: "0 -45%", opacity: 0 }];
