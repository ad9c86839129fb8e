import { isRefusal, type Watcher } from "@orrery/sdk";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Wording } from "../text/messages.ts";
import { explain } from "../text/refusals.ts";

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
): Remote<Value> {
  const [received, setReceived] = useState<Received<Value>>({ key });
  const [round, setRound] = useState(0);

  useLayoutEffect(() => {
    let isWanted = true;
    const stop = source({
      onView: (value) => isWanted && setReceived({ key, value }),
      onRefusal: (error) => isWanted && setReceived((last) => (last.key === key ? { ...last, error } : { key, error })),
    });
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [key, round]);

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
