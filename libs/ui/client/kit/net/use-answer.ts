import { isRefusal } from "@orrery/sdk";
import type { Wording } from "../text/messages.ts";
import { type Remote, type RemoteOptions, useRemote } from "./use-remote.ts";

/** The result of `ask`, which runs again when `key` changes and for as long as its service is out of reach. */
export function useAnswer<Value>(
  key: string,
  ask: (() => Promise<Value>) | undefined,
  options?: RemoteOptions,
  refusals?: Wording,
): Remote<Value> {
  return useRemote<Value>(
    key,
    ({ onView, onRefusal }) => {
      if (!ask) return undefined;
      let isWanted = true;
      const attempt = (): void => {
        ask().then(onView, (error) => {
          onRefusal(error);
          if (isWanted && isRefusal(error, "unavailable")) setTimeout(() => isWanted && attempt());
        });
      };
      attempt();
      return () => {
        isWanted = false;
      };
    },
    refusals,
    options,
  );
}
