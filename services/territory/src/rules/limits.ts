/** A map of this many cells still fits in one message. */
export const MAX_CELLS = 50_000;
/** Of those imported, which are one stream and all listed. Organisers' worlds do not count. */
export const MAX_WORLDS = 200;
/** The finest that H3 has. */
export const FINEST_RESOLUTION = 15;
export const MAX_REGIONS = 200;
export const MAX_PLACES = 1000;
export const MAX_OUTLINE_POINTS = 20_000;
export const MAX_NAME_CHARACTERS = 80;
export const MAX_DESCRIPTION_CHARACTERS = 500;

export const MAX_QUESTIONS = 10_000;
export const MAX_QUESTION_CHARACTERS = 500;
export const MAX_CHOICE_CHARACTERS = 200;
/** More would not fit on a phone. */
export const MAX_CHOICES = 8;
