const LONG_PRESS_MS = 500;
/** Less than it takes to start a drag. */
const STRAY_PX = 12;

/** Other systems report a long press as `contextmenu`. iOS, which alone has this property, reports nothing. */
const isReported = (): boolean => !CSS.supports("-webkit-touch-callout", "none");

/** Call it as a finger comes down. */
export function timeLongPress(down: PointerEvent, onLongPress: () => void): void {
  if (down.pointerType === "mouse" || !down.isPrimary || isReported()) return;
  const press = new AbortController();
  const { signal } = press;
  const timer = setTimeout(() => {
    // Lifting the finger would otherwise count as a tap on whatever has opened under it.
    addEventListener("touchend", (event) => event.preventDefault(), { signal });
    onLongPress();
  }, LONG_PRESS_MS);
  const cancel = (): void => clearTimeout(timer);
  const hasStrayed = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.hypot(clientX - down.clientX, clientY - down.clientY) > STRAY_PX;

  addEventListener("pointermove", (event) => hasStrayed(event) && cancel(), { signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, cancel, { signal });
  // The press that is under way has passed the window already, so this is the next.
  addEventListener(
    "pointerdown",
    () => {
      cancel();
      press.abort();
    },
    { signal, capture: true },
  );
}
