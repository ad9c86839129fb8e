import { type GetPushStateResponse, PushServiceDefinition as Service } from "@orrery/protocol/identity/v1/push";
import { browser } from "./browser.ts";
import type { OrreryClient } from "./client.ts";

/** What `PushSubscription.toJSON()` gives. */
export interface SubscriptionJson {
  readonly endpoint?: string | undefined;
  readonly keys?: Readonly<Record<string, string>> | undefined;
}

export interface Push {
  /** The key to subscribe with, and the endpoint that the server has for this session. */
  state(): Promise<GetPushStateResponse>;
  subscribe(subscription: SubscriptionJson): Promise<void>;
  unsubscribe(): Promise<void>;
  /**
   * While the page is in sight, nothing is pushed about invitations, found matches, or turns in `matchId`. Close the
   * notifications whose tags are not among those given to `onOpenTags`. Returns the function that ends it.
   */
  attend(matchId?: string, onOpenTags?: (tags: readonly string[]) => void): () => void;
}

export function pushOf(client: OrreryClient): Push {
  return {
    state: () => client.call(Service, "getPushState", {}),
    subscribe: async ({ endpoint, keys }) =>
      void (await client.call(Service, "subscribe", { endpoint, p256dh: keys?.p256dh, auth: keys?.auth })),
    unsubscribe: async () => void (await client.call(Service, "unsubscribe", {})),
    attend(matchId = "", onOpenTags) {
      const page = browser()?.document;
      const ending = new AbortController();
      let stop: (() => void) | undefined;
      const follow = (): void => {
        stop?.();
        if (page?.hidden || ending.signal.aborted) return;
        stop = client.watch(Service, "attend", { matchId }, { onView: ({ openTags }) => onOpenTags?.(openTags) });
      };
      page?.addEventListener("visibilitychange", follow, { signal: ending.signal });
      follow();
      return () => {
        ending.abort();
        follow();
      };
    },
  };
}
