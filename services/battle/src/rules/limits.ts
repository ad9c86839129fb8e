/** Raised when a stored run would play on differently. A replica leaves runs of a higher version to a newer one. */
export const RULES_VERSION = 2;

export const LANES = 3;
export const SLOTS = 2 * LANES;
export const LEADER_SLOT = LANES;
export const CARDS_PER_TURN = 5;
/** Enemies gain attack at the end of this turn and of each one after it. */
export const ENRAGE_TURN = 10;

/** A draw past it does not happen, and a made card goes to the discard pile. */
export const MAX_HAND = 10;
/** The abilities that one action may set off, far more than any honest combination needs. */
export const MAX_CHAIN = 100;
/** A combat still undecided after this turn is lost, so a perfect wall cannot grow a log for ever. */
export const MAX_TURNS = 50;
export const MAX_DECK = 100;
/** The cards that abilities may make in one combat. */
export const MAX_MADE_CARDS = 200;
/** The ceiling of any attack, health or status, which doubling would otherwise overflow. */
export const MAX_NUMBER = 99_999;
/** The ways in which chance can fall that a preview tries for one move. Past it, the preview is marked as rough. */
export const MAX_REHEARSALS = 64;
export const MAX_LOG = 200;
export const MAX_SEED_CHARACTERS = 64;
