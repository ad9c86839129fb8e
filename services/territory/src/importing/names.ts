import { isObject, oneLine } from "@orrery/files";
import { type Phrase, textFault } from "@orrery/rules";
import { MAX_NAME_CHARACTERS } from "../rules/limits.ts";

/** The likeliest first. Boundary files number their levels, and the highest is the place itself. */
const NAME_KEYS = [
  /^name$/i,
  /^(nom|title|label|nombre|naam)$/i,
  /^(name[:_](en|fr)|nom_?(com|commune|quartier|officiel)|libelle|titre|shapename)$/i,
  ...[4, 3, 2, 1, 0].map((level) => new RegExp(`^name_${level}$`, "i")),
];

/** OpenStreetMap's exports may keep the name under `tags`. */
function namesIn(properties: unknown): string[] {
  if (!isObject(properties)) return [];
  const entries = [...Object.entries(properties), ...Object.entries(isObject(properties.tags) ? properties.tags : {})];
  return NAME_KEYS.flatMap((wanted) => entries.filter(([key]) => wanted.test(key)))
    .map(([, value]) => (typeof value === "string" ? oneLine(value) : ""))
    .filter(Boolean);
}

export function nameIn(properties: unknown): string | undefined {
  return namesIn(properties).find((name) => !textFault(name, MAX_NAME_CHARACTERS));
}

/** Why the likeliest name cannot be used, where there is one. */
export function nameFault(properties: unknown): Phrase | undefined {
  const [name] = namesIn(properties);
  return name === undefined ? undefined : textFault(name, MAX_NAME_CHARACTERS);
}
