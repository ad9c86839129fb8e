import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

const TAP_SLOP_PX = 8;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Gestures {
  onTap(at: Point): void;
  /** `factor` is how far two fingers spread, around `x` and `y`. */
  onDrag(change: Point & { dx: number; dy: number; factor: number }): void;
  /** A mouse with no button down. Undefined when it leaves. */
  onHover?(at: Point | undefined): void;
}

type Handler = (event: TargetedPointerEvent<HTMLElement>) => void;
type Handlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel" | "Leave"}`, Handler>;

/** Taps, drags and pinches, in pixels from the corner of the element that gets these handlers. */
export function useGestures({ onTap, onDrag, onHover }: Gestures): Handlers {
  const touch = useRef({ points: new Map<number, Point>(), isDrag: false }).current;

  function pointOf(event: TargetedPointerEvent<HTMLElement>): Point {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      touch.points.set(event.pointerId, pointOf(event));
      touch.isDrag = touch.points.size > 1;
    },
    onPointerMove(event) {
      const [from, to] = [touch.points.get(event.pointerId), pointOf(event)];
      if (!from) return event.pointerType === "mouse" ? onHover?.(to) : undefined;
      touch.isDrag ||= apart(from, to) > TAP_SLOP_PX;
      if (!touch.isDrag) return;
      touch.points.set(event.pointerId, to);
      const other = [...touch.points.values()].find((point) => point !== to);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (!other) return onDrag({ ...to, dx, dy, factor: 1 });
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      onDrag({ ...middle, dx: dx / 2, dy: dy / 2, factor: apart(to, other) / Math.max(1, apart(from, other)) });
    },
    onPointerUp(event) {
      if (touch.points.delete(event.pointerId) && !touch.isDrag) onTap(pointOf(event));
    },
    onPointerCancel: (event) => touch.points.delete(event.pointerId),
    onPointerLeave: () => onHover?.(undefined),
  };
}

export function apart(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
