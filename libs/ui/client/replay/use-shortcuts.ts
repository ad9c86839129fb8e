import { useLayoutEffect } from "preact/hooks";
import type { Transport } from "./use-transport.ts";

/** Unlike `useKeys`, these repeat while held and work on the slider. Space is left to a button that has the focus. */
export function useShortcuts({ step, skipChapter, jump, toggle, moves }: Transport): void {
  useLayoutEffect(() => {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      PageUp: () => skipChapter(-1),
      PageDown: () => skipChapter(1),
      Home: () => jump(0),
      End: () => jump(moves),
      k: toggle,
      " ": toggle,
    };
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector('dialog[open], :is(select, input:not([type="range"])):focus')) return;
      if (event.key === " " && document.querySelector(":is(button, summary):focus")) return;
      event.preventDefault();
      if (action !== toggle || !event.repeat) action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
