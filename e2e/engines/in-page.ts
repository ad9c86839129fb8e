// Each of these is sent to the page as text, so none may use another.

/** Loaded before the client. The tab's storage keeps the faults across reloads. */
export function recordFaults(): void {
  const record = (fault: string) =>
    sessionStorage.setItem("faults", JSON.stringify([...JSON.parse(sessionStorage.getItem("faults") ?? "[]"), fault]));
  addEventListener("error", ({ message, error }) => record(`Threw: ${message}\n${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => record(`Rejected: ${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => record(`${event.violatedDirective}: ${event.blockedURI}`));
}

export function takeFaults(): string[] {
  const faults = JSON.parse(sessionStorage.getItem("faults") ?? "[]");
  sessionStorage.removeItem("faults");
  return faults;
}

/** What is shown, matches the selector, and has the pattern in its text or its label. */
export function findShown(selector: string, pattern: string): HTMLElement[] {
  const says = (text) => new RegExp(pattern).test(text?.trim() ?? "");
  return [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && (says(element.textContent) || says(element.ariaLabel)),
  );
}

/** Where a press would reach the element, once it takes taps and stands still. `aim` is in shares of its size. */
export async function findSpot(element: Element, aim: Point): Promise<Point | null> {
  const spotNow = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + aim.x * width), y: Math.round(y + aim.y * height) };
  };
  const isReached = ({ x, y }) => element.contains(document.elementFromPoint(x, y));
  const isHeld = () => document.documentElement.matches("[data-taps-held]");
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  while (isHeld()) await pause();
  if (!isReached(spotNow())) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const spot = spotNow();
  await pause();
  if (JSON.stringify(spot) !== JSON.stringify(spotNow()) || !isReached(spot)) return null;
  if (element.matches(":disabled, [aria-busy=true]")) return null;
  // The tap guard stops a click before it comes this far.
  window.wasClicked = false;
  element.addEventListener("click", () => Object.assign(window, { wasClicked: true }), { capture: true, once: true });
  return spot;
}

/** What did not load, and the ways in which an engine has been seen to lay a screen out wrongly. */
export function findFlaws(): string[] {
  const SLACK_PX = 8;
  const boxOf = (element) => element.getBoundingClientRect();
  const all = (flaw, selector, isFlawed) =>
    [...document.querySelectorAll(selector)]
      .filter(isFlawed)
      .map(({ outerHTML }) => `${flaw}: ${outerHTML.slice(0, 120)}`);
  const outgrowsItsGrid = (picture) => {
    const [own, grid] = [boxOf(picture), boxOf(picture.parentElement)];
    const isInGrid =
      /grid/.test(getComputedStyle(picture.parentElement).display) && getComputedStyle(picture).position === "static";
    return isInGrid && (own.bottom > grid.bottom + SLACK_PX || own.right > grid.right + SLACK_PX);
  };
  const hasGap = (group) => boxOf(group).bottom > boxOf(group.lastElementChild).bottom + SLACK_PX;
  return [
    ...[...document.fonts].filter(({ status }) => status === "error").map(({ family }) => `Not loaded: ${family}`),
    ...all("Not loaded", "img", (image) => image.complete && !image.naturalWidth),
    ...all("Too large", "svg", outgrowsItsGrid),
    ...all("Too tall", "fieldset:has(> legend)", hasGap),
  ];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}
