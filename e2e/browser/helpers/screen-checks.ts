// These run in the page.

/** Waits for fonts, pictures and every animation that ends. */
export async function comeToRest(): Promise<void> {
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity);
  const pictures = [...document.images].map((image) => image.decode());
  await Promise.allSettled([document.fonts.ready, ...pictures, ...ending.map(({ finished }) => finished)]);
}

export function overflowing(width: number): string[] {
  return [...document.querySelectorAll("a, button, input, h2, p, .panel")]
    .filter((element) => element.getBoundingClientRect().right > width + 1 && !element.closest("[data-scrolls]"))
    .map((element) => element.outerHTML.slice(0, 120));
}
