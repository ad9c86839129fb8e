import { oneLine } from "@orrery/files";
import type { Town } from "@orrery/protocol/territory/v1/geocoder";
import { z } from "zod";

export const TIMEOUT_MS = 8000;
const MAX_TOWNS = 5;
const MAX_NAME_CHARACTERS = 300;
const MAX_ANSWER_BYTES = 8 * 2 ** 20;
/** Five of these fit in one message. A town's border takes a tenth of it. */
const MAX_OUTLINE_CHARACTERS = 150_000;
/** In degrees: about 10 m. */
const BORDER_DETAIL = "0.0001";

const degrees = (limit: number) => z.coerce.number().min(-limit).max(limit);
const Answer = z.array(
  z.object({
    display_name: z.string(),
    boundingbox: z.tuple([degrees(90), degrees(90), degrees(180), degrees(180)]),
    geojson: z.object({ type: z.string(), coordinates: z.unknown().optional() }).optional(),
  }),
);

/** The geocoder asks to be left alone for a while. */
export class TurnedAway extends Error {}

async function boundedJson({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Error(`Its answer is over ${MAX_ANSWER_BYTES} bytes`);
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** One search, at Nominatim's `/search` or anything that answers as it does. */
export async function askNominatim(
  address: string,
  userAgent: string,
  name: string,
  language: string,
): Promise<Town[]> {
  const url = new URL(address);
  const query = { q: name, format: "json", limit: MAX_TOWNS, polygon_geojson: 1, polygon_threshold: BORDER_DETAIL };
  for (const [key, value] of Object.entries({ ...query, "accept-language": language })) {
    url.searchParams.set(key, String(value));
  }
  const response = await fetch(url, {
    headers: { "user-agent": userAgent },
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new ([403, 429].includes(response.status) ? TurnedAway : Error)(`It answered ${response.status}`);
  }
  const found = Answer.parse(await boundedJson(response)).slice(0, MAX_TOWNS);
  return found.map(({ display_name, boundingbox: [south, north, west, east], geojson }) => {
    const outline = geojson?.type.endsWith("Polygon") ? JSON.stringify(geojson) : "";
    return {
      name: oneLine(display_name.replace(/\p{Cc}/gu, " "))
        .slice(0, MAX_NAME_CHARACTERS)
        .toWellFormed(),
      bounds: { south, north, west, east: east < west ? east + 360 : east },
      outline: outline.length > MAX_OUTLINE_CHARACTERS ? "" : outline,
    };
  });
}
