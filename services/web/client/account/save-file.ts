import { brand } from "#kit";

/** Safari may still be reading the file after the click has returned. */
const KEEP_FILE_MS = 60_000;

const site =
  brand.name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "my";

/** The file's name starts with the site's. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: `${site}-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
