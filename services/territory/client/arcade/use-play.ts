import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Setup } from "../../src/shared/index.ts";
import { startTicker } from "../motion/ticker.ts";
import { Controls } from "./controls.ts";
import { Session, type Status } from "./session.ts";
import { Brush } from "./views/brush.ts";

export interface Play {
  readonly session: Session;
  readonly status: Status;
  readonly isOver: boolean;
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  /** Everywhere that a finger may steer from. */
  readonly surface: RefObject<HTMLDivElement | null>;
  pressSpecial(): void;
}

const isSame = (one: Status, other: Status): boolean =>
  (Object.keys(one) as (keyof Status)[]).every((key) => one[key] === other[key]);

/** Runs a game on a canvas. Its component renders again only when the status changes. */
export function usePlay(setup: Setup, isPaused: boolean): Play {
  const [session] = useState(() => new Session(setup));
  const [status, setStatus] = useState(() => session.status());
  const [isOver, setOver] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const brush = useRef<Brush>(null);
  const controls = useRef<Controls>(null);

  useLayoutEffect(() => session.keepSpareLives(setup.spareLives ?? 0), [session, setup.spareLives]);

  useLayoutEffect(() => {
    const field = canvas.current as HTMLCanvasElement;
    const own = new Brush(field);
    brush.current = own;
    const observer = new ResizeObserver(() => {
      own.fit(field.clientWidth);
      session.draw(own);
    });
    observer.observe(field);
    return () => observer.disconnect();
  }, [session]);

  useLayoutEffect(() => {
    const [field, area] = [brush.current, surface.current];
    if (isPaused || isOver || !field || !area) return;
    const listening = new AbortController();
    const own = new Controls(setup.game, area, () => field.zoom, listening.signal);
    controls.current = own;
    session.countIn();
    const stop = startTicker(
      () => session.tick(own.read()),
      () => {
        session.draw(field);
        const latest = session.status();
        setStatus((shown) => (isSame(shown, latest) ? shown : latest));
        setOver(session.isOver);
      },
    );
    return () => {
      stop();
      listening.abort();
    };
  }, [session, setup.game, isPaused, isOver]);

  return { session, status, isOver, canvas, surface, pressSpecial: () => controls.current?.pressSpecial() };
}
