import { useLayoutEffect, useRef } from "preact/hooks";
import { openLayer } from "./router.ts";

/** While `isOpen`, the browser's Back calls `onBack` and stays on the screen. What opened last is asked first. */
export function useBack(onBack: () => void, isOpen = true): void {
  const layer = useRef({ onBack }).current;
  layer.onBack = onBack;
  useLayoutEffect(() => (isOpen ? openLayer(layer) : undefined), [isOpen]);
}
