import type { RefusalError, ServiceDefinition } from "@orrery/protocol";
import type { MethodName, OrreryClient, Request, Response } from "./client.ts";
import { createStore, type Store } from "./store.ts";

export interface LiveState {
  /** It has yet to arrive, or may be behind. It catches up by itself. */
  readonly isStale: boolean;
  /** It is stale because its service is out of reach, rather than this device. */
  readonly isServiceDown: boolean;
  /** Why it can no longer be followed, as after leaving a room. */
  readonly problem: RefusalError | undefined;
}

export interface Live<State extends LiveState> extends Store<State> {
  /** The first fresh state that passes the test. Rejects with the `problem` if that comes first. */
  until(test: (state: State) => unknown): Promise<State>;
}

export interface Followed<Value> extends LiveState {
  readonly value: Value | undefined;
}

/** A watch outlasts its last subscriber by this, so that a change of screen does not show the player as gone. */
const LINGER_MS = 1000;

export function live<State extends LiveState>(store: Store<State>): Live<State> {
  async function until(test: (state: State) => unknown): Promise<State> {
    let stop = (): void => {};
    return new Promise<State>((resolve, reject) => {
      stop = store.subscribe((state) => {
        try {
          if (state.isStale) return;
          if (test(state)) resolve(state);
          else if (state.problem) reject(state.problem);
        } catch (error) {
          reject(error);
        }
      });
    }).finally(stop);
  }
  return { ...store, until };
}

/** Any live method, as a store. */
export function follow<Service extends ServiceDefinition, Name extends MethodName<Service>>(
  client: OrreryClient,
  service: Service,
  name: Name,
  request: Request<Service, Name>,
): Live<Followed<Response<Service, Name>>> {
  type State = Followed<Response<Service, Name>>;
  let stopWatch: (() => void) | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;

  function watch(set: (state: State) => void): () => void {
    const change = (fields: Partial<State>): void => set({ ...store.getSnapshot(), ...fields });
    change({ isStale: true, isServiceDown: false, problem: undefined });
    const stopView = client.watch(service, name, request, {
      onView: (value) => set({ value, isStale: false, isServiceDown: false, problem: undefined }),
      onRefusal(problem) {
        // Whoever has the device next must not be shown the last player's view.
        if (problem.code === "unauthenticated") change({ value: undefined });
        // A closed client ends its watches with the code that a service's outage only interrupts them with.
        const hasEnded = problem.code !== "unavailable" || client.status === "idle";
        change(hasEnded ? { problem, isStale: false, isServiceDown: false } : { isStale: true, isServiceDown: true });
      },
    });
    const stopStatus = client.onStatus((status) => {
      const { problem } = store.getSnapshot();
      if (status !== "online" && !problem) change({ isStale: true });
      // A new socket may be a player's, as when a page subscribes before its guest is made.
      if (status === "online" && problem?.code === "unauthenticated") {
        stopWatch?.();
        stopWatch = watch(set);
      }
    });
    return () => {
      stopView();
      stopStatus();
      stopWatch = undefined;
    };
  }

  const store = createStore<State>(
    { value: undefined, isStale: true, isServiceDown: false, problem: undefined },
    (set) => {
      clearTimeout(linger);
      if (store.getSnapshot().problem) stopWatch?.();
      stopWatch ??= watch(set);
      return () => {
        linger = setTimeout(() => stopWatch?.(), LINGER_MS);
      };
    },
  );
  return live(store);
}
