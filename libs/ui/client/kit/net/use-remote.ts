import { isRefusal, type Watcher } from "@orrery/sdk";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Wording } from "../text/messages.ts";
import { explain } from "../text/refusals.ts";
import { keep, kept } from "./kept.ts";

/** Something that the server holds. Until it arrives, neither `value` nor `problem` is set. */
export interface Remote<Value> {
  readonly value: Value | undefined;
  /** Why it cannot be had, in the player's words, and that refusal's code. */
  readonly problem: string | undefined;
  readonly code: string | undefined;
  /** Its service is out of reach, so the value may be behind. */
  readonly isStale: boolean;
  /** Asks again, keeping the last value meanwhile. */
  reload(): void;
}

export interface RemoteOptions {
  /** Keeps the last value on the device, and shows it until the server's arrives. */
  readonly keep?: boolean;
}

interface Received<Value> {
  readonly key: string;
  readonly value?: Value;
  readonly error?: unknown;
}

/** Follows `source` for as long as `key` stays the same. */
export function useRemote<Value>(
  key: string,
  source: (watcher: Required<Watcher<Value>>) => (() => void) | undefined,
  refusals: Wording | undefined,
  options: RemoteOptions = {},
): Remote<Value> {
  const [received, setReceived] = useState<Received<Value>>({ key });
  const [round, setRound] = useState(0);

  useLayoutEffect(() => {
    let isWanted = true;
    const stop = source({
      onView(value) {
        if (isWanted) setReceived({ key, value });
        if (isWanted && options.keep) void keep(key, value);
      },
      onRefusal: (error) => isWanted && setReceived((last) => (last.key === key ? { ...last, error } : { key, error })),
    });
    if (stop && options.keep) void kept<Value>(key).then((value) => isWanted && value && showMeanwhile(value));
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [key, round]);

  function showMeanwhile(value: Value): void {
    setReceived((last) => (last.key === key ? { value, ...last } : { key, value }));
  }

  const { value, error }: Partial<Received<Value>> = received.key === key ? received : {};
  const isStale = isRefusal(error, "unavailable");
  const hasFailed = error !== undefined && !isStale;
  return {
    value,
    isStale,
    problem: hasFailed ? explain(error, refusals) : undefined,
    code: hasFailed && isRefusal(error) ? error.code : undefined,
    reload: () => {
      setReceived((last) => ({ ...last, error: undefined }));
      setRound((last) => last + 1);
    },
  };
}
