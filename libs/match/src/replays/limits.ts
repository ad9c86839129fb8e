/** A replay is held in memory while it is watched. No honest match comes near. */
export const MAX_EVENTS = 50_000;
export const MAX_CACHED_EVENTS = 100_000;
export const MAX_CACHED_PAGE_BYTES = 32 * 2 ** 20;
/** What the arrays of a page take beside their contents. */
export const PAGE_OVERHEAD_BYTES = 8 * 1024;

/** Replays work this long at a stretch, then rest twice as long, so live play keeps two thirds of a replica. */
export const SLICE_MS = 4;
export const REST_PER_WORK = 2;
/** A few seconds of work. Those who ask for the same page count once. */
export const MAX_WAITING_JOBS = 32;
