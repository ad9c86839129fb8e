/** How far from their own rating a player first looks, and how fast that grows. */
export const FIRST_REACH = 100;
export const REACH_PER_SECOND = 25;
/** A guest makes a match unrated, so lasting accounts first look for each other. */
export const MIX_WITH_GUESTS_AFTER_MS = 10_000;
/** From then on a table may be smaller or larger than the game's usual one. */
export const ANY_SIZE_AFTER_MS = 15_000;
export const OFFER_BOTS_AFTER_MS = 15_000;

/** Whoever left a page open for longer is unlikely to be looking at it. */
export const MAX_WAIT_MS = 10 * 60_000;
/** A reload, a tunnel or a restart costs nobody their place. */
export const KEEP_PLACE_MS = 60_000;
export const MAX_WAITING_PER_GAME = 20_000;
export const MAX_LISTED_PARTIES = 20;

export const ROUND_MS = 1000;
/** A round's work is bounded: it reads those who have waited longest, and tries the nearest for each. */
export const MAX_TICKETS_PER_ROUND = 2000;
export const MAX_NEIGHBOURS_TRIED = 100;
/** Starting matches must leave the games time for those under way. */
export const MAX_TABLES_PER_ROUND = 50;
