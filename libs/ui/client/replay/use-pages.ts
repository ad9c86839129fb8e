import type { ReplayCursor, ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { cursorOf, pageOfMove } from "@orrery/sdk";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Remote } from "#kit";
import type { Place } from "./address.ts";
import { type ReplayService, usePage } from "./service.ts";

const RETRY_MS = 1500;

const keyOf = ({ viewpoint, seat, page }: ReplayCursor): string => `${viewpoint} ${seat} ${page}`;

/** The page of a place. It asks for one at a time, however fast the slider moves, and then for the next. */
export function usePages(service: ReplayService, id: string, place: Place): Remote<ReplayPage> {
  const pages = useRef(new Map<string, ReplayPage>()).current;
  const needed = cursorOf(place.move, place.viewer);
  const [asked, setAsked] = useState(needed);
  const remote = usePage(service, { id, cursor: asked });
  if (remote.value) pages.set(keyOf(asked), remote.value);

  const value = pages.get(keyOf(needed));
  const wanted = value ? { ...needed, page: Math.min(needed.page + 1, pageOfMove(value.moves)) } : needed;
  const isAnswered = remote.value !== undefined || remote.problem !== undefined;
  useEffect(() => {
    if (isAnswered && !pages.has(keyOf(wanted)) && keyOf(wanted) !== keyOf(asked)) setAsked(wanted);
  }, [isAnswered, keyOf(wanted), keyOf(asked)]);

  const isTurnedAway = remote.code === "rate_limited";
  useEffect(() => {
    const timer = isTurnedAway ? setTimeout(remote.reload, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isTurnedAway]);

  const hasFailed = keyOf(asked) === keyOf(needed) && !isTurnedAway;
  return { ...remote, value, ...(!hasFailed && { problem: undefined, code: undefined }) };
}
