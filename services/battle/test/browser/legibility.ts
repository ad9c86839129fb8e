/** Runs in the page. Whatever keeps a turn from being planned at a glance: words cut or covered, controls off the screen. */
export function illegible(): string[] {
  const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll(selector)];
  const isInside = (box, frame) =>
    box.left >= frame.left - 1 &&
    box.right <= frame.right + 1 &&
    box.top >= frame.top - 2 &&
    box.bottom <= frame.bottom + 2;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const faults: string[] = [];

  function wordsOf(element: Element): [word: string, boxes: DOMRect[]][] {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const words = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.textContent.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        words.push([word, [...range.getClientRects()]]);
      }
    }
    return words;
  }

  const pieces = all(
    "[data-card], .battle-slot, .battle-post:not(:empty), .battle-leader-plate, .battle-end, .battle-guide",
  );
  for (const [index, piece] of pieces.entries()) {
    const name = piece.querySelector("bdi")?.textContent ?? piece.className;
    if (!isInside(boxOf(piece), screen)) faults.push(`${name} is off the screen`);
    if (pieces.slice(index + 1).some((other) => overlap(boxOf(piece), boxOf(other)))) faults.push(`${name} is covered`);
  }

  const badges = all(
    ".battle-fight :is(.battle-star, .battle-attribute, .battle-card-cost, .battle-intent, .battle-edge, .battle-statuses > *, .battle-unit-threat)",
  );
  const print = ".battle-card-name, .battle-card-text, .battle-card-foot > .battle-figure, .battle-unit-name";
  for (const part of all(print, document.querySelector(".battle-fight"))) {
    for (const [word, boxes] of wordsOf(part)) {
      const frame = boxOf(part.closest(".battle-card, .battle-unit, .battle-leader-plate"));
      if (boxes.length !== 1 || !isInside(boxes[0], boxOf(part)) || !isInside(boxes[0], frame))
        faults.push(`"${word}" is cut`);
      else if (badges.some((badge) => overlap(boxOf(badge), boxes[0]))) faults.push(`"${word}" is under a badge`);
      if (Number.parseFloat(getComputedStyle(part).fontSize) < 9) faults.push(`"${word}" is too small`);
    }
  }
  return faults;
}

/** Runs in the page. By lane, the figures that intents show, and those that the lane shows. */
export function shownBlows(): Record<"intents" | "lanes", string[][]> {
  const within = (holder: string) =>
    [0, 1, 2].map((lane) =>
      [...document.querySelectorAll(`${holder} [data-blows="${lane}"]:not(:empty)`)]
        .map(({ textContent }) => textContent)
        .sort(),
    );
  return { intents: within(".battle-intent"), lanes: within(".battle-lane-threat") };
}
