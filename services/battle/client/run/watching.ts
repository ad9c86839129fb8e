import { createContext } from "preact";

/** Set in a replay, where the run's screens show it and take no move. */
export const Watching = createContext<{ readonly drawOrder: readonly number[] } | undefined>(undefined);
