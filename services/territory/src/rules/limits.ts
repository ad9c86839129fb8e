/** A map of this many cells still fits in one message. */
export const MAX_CELLS = 50_000;
/** Of those imported, which are one stream and all listed. Organisers' worlds do not count. */
export const MAX_WORLDS = 200;
/** The finest that H3 has. */
export const FINEST_RESOLUTION = 15;
export const MAX_REGIONS = 200;
export const MAX_PLACES = 1000;
export const MAX_OUTLINE_POINTS = 20_000;
export const MAX_ROUTE_POINTS = 2000;
export const MAX_NAME_CHARACTERS = 80;
export const MAX_DESCRIPTION_CHARACTERS = 500;

export const MAX_QUESTIONS = 10_000;
export const MAX_QUESTION_CHARACTERS = 2000;
export const MAX_CHOICE_CHARACTERS = 500;
export const MAX_FEEDBACK_CHARACTERS = 2000;
/** All the texts of one question, in all its languages. */
export const MAX_WHOLE_QUESTION_CHARACTERS = 50_000;
/** Of a picture's alternative text. */
export const MAX_ALT_CHARACTERS = 500;
/** More would not fit on a phone. */
export const MAX_CHOICES = 8;
/** The choices of select all, matching, ordering or a gap, and the prompts of matching. */
export const MAX_ITEMS = 20;
export const MAX_GAPS = 30;
/** The spellings or numbers that one key lists. */
export const MAX_ANSWERS = 100;
/** Of what a player types in one field. */
export const MAX_TYPED_CHARACTERS = 200;
/** The time that an organiser can give one question. */
export const MIN_QUESTION_SECONDS = 5;
export const MAX_QUESTION_SECONDS = 900;
