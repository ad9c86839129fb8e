import { signal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { Icon } from "./icon.tsx";
import "./toasts.css";

type Tone = "info" | "good" | "bad";

const MAX_TOASTS = 3;
const SHOWN_MS = { info: 4000, good: 3000, bad: 7000 };
const ICONS = { info: "star", good: "check", bad: "warning" } as const;

const toasts = signal<readonly { readonly text: string; readonly tone: Tone }[]>([]);
const tray = createRef<HTMLDivElement>();

/** A short message that goes by itself. */
export function toast(text: string, tone: Tone = "info"): void {
  const entry = { text, tone };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), entry].slice(-MAX_TOASTS);
  setTimeout(() => {
    toasts.value = toasts.peek().filter((other) => other !== entry);
  }, SHOWN_MS[tone]);
}

/** Only a popover shown after a modal dialog is drawn above it. */
export function raiseToasts(): void {
  if (!tray.current?.togglePopover) return;
  tray.current.togglePopover(false);
  tray.current.togglePopover(true);
}

export function Toasts(): JSX.Element {
  return (
    <div ref={tray} class="toasts" popover="manual" aria-live="polite">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast toast-${tone}`}>
          <Icon name={ICONS[tone]} />
          {text}
        </p>
      ))}
    </div>
  );
}
