/** A member can be helped by this many others, once by each. */
export const MOST_HELPERS = 2;
/** What a helper adds to each question that is left. In a mini-game they give a life. */
export const HELP_MS = 10_000;
