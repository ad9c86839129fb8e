import { renderUnicodeCompact } from "uqr";

const [WHITE_ON_BLACK, RESET] = ["\u001b[97;40m", "\u001b[0m"];

/** What `orrery up` prints for phones. Colours keep the code the right way round on a light terminal. */
export function invitation(url: string, otherUrls: readonly string[], hasColours = false): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  const qrCode = rows.map((row) => `  ${hasColours ? WHITE_ON_BLACK + row + RESET : row}`);
  const others =
    otherUrls.length > 0
      ? [`If they cannot, try ${otherUrls.join(" or ")}, and set ORRERY_PUBLIC_URL to the one that works.`]
      : [];
  return ["", ...qrCode, "", `Phones on this network can join at ${url}`, ...others, ""].join("\n");
}
