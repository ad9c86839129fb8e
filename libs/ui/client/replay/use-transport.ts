import type { Codec } from "@orrery/protocol";
import type { ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Remote } from "#kit";
import { type Place, placeIn, START, type Viewer } from "./address.ts";
import type { ReplayService } from "./service.ts";
import { type Moment, type Shown, useMoment } from "./use-moment.ts";
import { usePages } from "./use-pages.ts";

const SPEEDS = [1, 2, 4, 0.5];
const USUAL_PAUSE_MS = 1400;

export interface Source<View> {
  readonly service: ReplayService;
  /** The message that the service's frames are. */
  readonly frame: Codec<View>;
  readonly id: string;
  /** How long a move stays on screen at the usual speed. */
  pauseMs?(moment: Moment<View>): number;
}

export interface Transport {
  readonly place: Place;
  readonly moves: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  toggle(): void;
  changeSpeed(): void;
  /** Passes over the moves that cannot be seen from here. */
  step(way: 1 | -1): void;
  skipChapter(way: 1 | -1): void;
  jump(move: number): void;
  lookFrom(viewer: Viewer): void;
}

/** Where the replay stands, and all that moves it. */
export function useTransport<View>({ service, frame, id, pauseMs }: Source<View>): {
  transport: Transport;
  remote: Remote<ReplayPage>;
  shown: Shown<View> | undefined;
} {
  // `way` is the direction of the step that led here, or 0 after a jump.
  const [place, setPlace] = useState(() => ({ ...placeIn(location.search), way: 0 }));
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const remote = usePages(service, id, place);
  const shown = useMoment(frame, remote.value, place, place.way > 0 ? speed : Infinity);
  const { moves = 0, chapters = [] } = shown?.page ?? {};
  const { move } = place;
  const arrived = shown?.place === place ? shown : undefined;

  function go(to: number, way = 0): void {
    const within = Math.max(0, Math.min(moves, to));
    if (within !== move) setPlace({ ...place, move: within, way });
  }

  function stopAt(to: number, way = 0): void {
    setPlaying(false);
    go(to, way);
  }

  // A link that was edited by hand still opens the replay.
  const isAstray = remote.code?.startsWith("invalid_") || move > (remote.value?.moves ?? move);
  useLayoutEffect(() => {
    if (isAstray) setPlace({ ...START, way: 0 });
    else if (arrived?.isUnseen && place.way !== 0) go(move + place.way, place.way);
  }, [isAstray, arrived?.place]);

  useEffect(() => {
    if (!isPlaying || !arrived) return;
    if (move === moves) return setPlaying(false);
    const timer = setTimeout(() => go(move + 1, 1), (pauseMs?.(arrived.moment) ?? USUAL_PAUSE_MS) / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, arrived?.place, speed]);

  const transport: Transport = {
    place,
    moves,
    isPlaying,
    speed,
    toggle() {
      if (!isPlaying) move === moves ? go(0) : go(move + 1, 1);
      setPlaying(!isPlaying);
    },
    changeSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
    step: (way) => stopAt(move + way, way),
    skipChapter: (way) =>
      go(way > 0 ? (chapters.find((at) => at > move) ?? moves) : (chapters.findLast((at) => at < move) ?? 0)),
    jump: stopAt,
    lookFrom: (viewer) => setPlace({ move, viewer, way: 0 }),
  };
  return { transport, remote: { ...remote, ...(isAstray && { problem: undefined }) }, shown };
}
