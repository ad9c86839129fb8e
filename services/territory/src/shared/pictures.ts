import type { Picture } from "@orrery/protocol/territory/v1/picture";

/** A photograph from any phone is lighter. */
export const MAX_PICTURE_FILE_BYTES = 20 * 2 ** 20;

const isPicture = (value: object): value is Picture => "hash" in value && "alt" in value && "width" in value;

/** Every picture in a message, however deep, so that a new place for one needs no change in what stores or keeps them. */
export function picturesIn(value: unknown, found: Picture[] = []): Picture[] {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return found;
  if (isPicture(value)) found.push(value);
  else for (const part of Object.values(value)) picturesIn(part, found);
  return found;
}

export function pictureHashesIn(value: unknown): string[] {
  return [...new Set(picturesIn(value).map(({ hash }) => hash))];
}
