import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { cellAt, columnOf, rowOf } from "../../src/shared/index.ts";
import type { Placement } from "./painter.ts";

/** In CSS pixels. A field whose cells would be smaller than `cramped` opens zoomed in. */
const CELL_PX = { cramped: 22, opening: 32, largest: 96 };
const MARGIN_PX = 3;
/** Zooming out to nearly the whole field shows all of it. */
const WHOLE_SLACK = 1.05;
/** A field up to this size always opens whole. */
const SMALL_FIELD = 13;

export interface Camera extends Placement {
  readonly width: number;
  readonly height: number;
  readonly isWhole: boolean;
  cellUnder(x: number, y: number): number | undefined;
  /** Scales around a point of the frame, then slides. */
  move(change: { factor?: number; x?: number; y?: number; dx?: number; dy?: number }): void;
  /** Scales, and puts a cell in the middle. */
  zoomOn(cell: number, factor: number): void;
  reveal(cell: number): void;
}

export function useCamera(frame: RefObject<HTMLElement | null>, size: number, home: number): Camera {
  const [{ width, height }, setBox] = useState({ width: 0, height: 0 });
  const [wanted, setWanted] = useState<Placement | undefined>(undefined);

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => setBox({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const fit = Math.max(1, (Math.min(width, height) - 2 * MARGIN_PX) / size);
  const isCramped = fit < CELL_PX.cramped && size > SMALL_FIELD;
  const limited = (cell: number): number => Math.max(fit, Math.min(CELL_PX.largest, cell));

  function settle(placement: Placement): Placement {
    const cell = limited(placement.cell);
    const along = (start: number, room: number): number => {
      const spare = room - cell * size;
      return spare >= 0 ? spare / 2 : Math.min(MARGIN_PX, Math.max(spare - MARGIN_PX, start));
    };
    return { cell, left: along(placement.left, width), top: along(placement.top, height) };
  }

  function centredOn(target: number, cell: number): Placement {
    return {
      cell,
      left: width / 2 - (columnOf(target, size) + 0.5) * cell,
      top: height / 2 - (rowOf(target, size) + 0.5) * cell,
    };
  }

  const now = settle(wanted ?? centredOn(home, isCramped ? CELL_PX.opening : 0));
  return {
    ...now,
    width,
    height,
    isWhole: now.cell === fit,
    cellUnder: (x, y) => cellAt(Math.floor((x - now.left) / now.cell), Math.floor((y - now.top) / now.cell), size),
    move: ({ factor = 1, x = width / 2, y = height / 2, dx = 0, dy = 0 }) =>
      setWanted((last) => {
        const from = settle(last ?? now);
        const cell = limited(from.cell * factor);
        const scale = cell / from.cell;
        // Nothing is remembered of a whole field, so that it stays whole when the frame changes.
        if (cell === fit && !isCramped) return undefined;
        return { cell, left: x - (x - from.left) * scale + dx, top: y - (y - from.top) * scale + dy };
      }),
    zoomOn(target, factor) {
      const cell = limited(now.cell * factor);
      setWanted(cell < fit * WHOLE_SLACK && !isCramped ? undefined : centredOn(target, cell));
    },
    reveal(target) {
      const [x, y] = [now.left + columnOf(target, size) * now.cell, now.top + rowOf(target, size) * now.cell];
      if (x < 0 || y < 0 || x + now.cell > width || y + now.cell > height) setWanted(centredOn(target, now.cell));
    },
  };
}
