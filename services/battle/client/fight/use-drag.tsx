import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { centreOf } from "./effects.ts";
import type { Piece } from "./intention.ts";

/** Farther than a finger strays during a tap. */
const DRAG_START_PX = 16;

interface Point {
  readonly x: number;
  readonly y: number;
}

type Line = Signal<{ from: Point; to: Point } | undefined>;

interface DragHandlers {
  onLift(piece: Piece): void;
  onOver(unitId: number | undefined): void;
  onMiss(): void;
}

/** Dragging is tapping in one gesture: it picks the piece up, then presses the `data-drop` that it is let go on. */
export function useDrag(handlers: DragHandlers): { line: Line; start(event: PointerEvent, piece: Piece): void } {
  const line: Line = useSignal(undefined);
  const latest = useRef(handlers);
  latest.current = handlers;
  const gesture = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => gesture.current?.abort(), []);

  function start(down: PointerEvent, piece: Piece): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const from = centreOf(down.currentTarget as Element);
    gesture.current?.abort();
    gesture.current = new AbortController();
    const { signal } = gesture.current;
    let over: HTMLElement | undefined;

    function hover(drop: HTMLElement | undefined): void {
      if (drop === over) return;
      over?.removeAttribute("data-over");
      drop?.setAttribute("data-over", "");
      over = drop;
      latest.current.onOver(drop?.dataset.unit ? Number(drop.dataset.unit) : undefined);
    }

    function dropAt({ clientX, clientY }: PointerEvent): HTMLElement | undefined {
      return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-drop]") ?? undefined;
    }

    function move(event: PointerEvent): void {
      if (!event.isPrimary) return;
      if (!line.peek()) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_START_PX) return;
        latest.current.onLift(piece);
      }
      line.value = { from, to: { x: event.clientX, y: event.clientY } };
      hover(dropAt(event));
    }

    function end(event: PointerEvent): void {
      if (!event.isPrimary) return;
      gesture.current?.abort();
      if (!line.peek()) return;
      line.value = undefined;
      hover(undefined);
      const drop = event.type === "pointerup" ? dropAt(event) : undefined;
      if (drop) drop.click();
      else latest.current.onMiss();
    }

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  return { line, start };
}

export function DragArrow({ line }: { line: Line }): JSX.Element | null {
  if (!line.value) return null;
  const { from, to } = line.value;
  return (
    <svg class="battle-arrow" aria-hidden="true">
      <path d={`M${from.x} ${from.y}Q${from.x} ${to.y} ${to.x} ${to.y}`} />
      <circle cx={to.x} cy={to.y} r="11" />
    </svg>
  );
}
