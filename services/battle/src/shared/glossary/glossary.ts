import type { Term } from "@orrery/protocol/battle/v1/cards";
import { ARCHETYPES, TRIBES } from "./families.ts";
import { KEYWORDS, NOTIONS } from "./keywords.ts";
import { STATUSES } from "./statuses.ts";

export const GLOSSARY: Term[] = Object.entries({ ...KEYWORDS, ...NOTIONS, ...STATUSES, ...TRIBES, ...ARCHETYPES }).map(
  ([id, definition]) => ({ id, ...definition }),
);
