import { useLayoutEffect } from "preact/hooks";

/** Longer than a double tap, and shorter than it takes to read a question and answer it. */
const HOLD_MS = 400;
export const TEXT_FIELD = "textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range])";
/** What means the same whatever is asked. `styles/base.css` lets taps reach these. */
const STEADY = `${TEXT_FIELD}, [data-steady]`;
const MOVES_FOCUS = new Set(["Tab", "Escape"]);

const page = document.documentElement;
const timers: Partial<Record<Input, number>> = {};
const releasedAt: Record<Input, number> = { tapsHeld: 0, keysHeld: 0 };
let pressBeganHeld = false;

type Input = "tapsHeld" | "keysHeld";

function hold(input: Input): void {
  page.dataset[input] = "";
  clearTimeout(timers[input]);
  timers[input] = window.setTimeout(() => {
    delete page.dataset[input];
    releasedAt[input] = performance.now();
  }, HOLD_MS);
}

/** Goes by when the player acted: a busy phone may hand over a tap only after the hold has ended. */
function isHeld(input: Input, { target, timeStamp }: Event): boolean {
  const wasHeld = input in page.dataset || timeStamp < releasedAt[input];
  return wasHeld && !(target instanceof Element && target.closest(STEADY));
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** For a moment, ignores taps, since something else has come under the player's finger. */
export function holdTaps(): void {
  hold("tapsHeld");
}

/** Ignores taps and keys for a moment whenever `question` changes, so that none answers it before it is seen. */
export function useTapGuard(question: string | number | boolean | undefined): void {
  useLayoutEffect(() => {
    hold("tapsHeld");
    hold("keysHeld");
  }, [question]);
}

const FIRST = { capture: true };

addEventListener(
  "pointerdown",
  (event) => {
    pressBeganHeld = isHeld("tapsHeld", event);
    if (pressBeganHeld) ignore(event);
  },
  FIRST,
);

addEventListener(
  "click",
  (event) => {
    const isByKey = event.detail === 0;
    if (isByKey ? event.isTrusted && isHeld("keysHeld", event) : pressBeganHeld || isHeld("tapsHeld", event)) {
      ignore(event);
    }
  },
  FIRST,
);

addEventListener(
  "keydown",
  (event) => {
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || MOVES_FOCUS.has(event.key);
    if (!isBrowsers && isHeld("keysHeld", event)) ignore(event);
  },
  FIRST,
);
