import type { GetMapResponse } from "@orrery/protocol/territory/v1/territory";
import { encodedOnce } from "@orrery/runtime";
import { LRUCache } from "lru-cache";
import { MAX_CELLS } from "../rules/limits.ts";
import { languageCode } from "../rules/text.ts";
import type { World } from "../rules/world.ts";
import { mapView } from "../rules/world-views.ts";

/** What the outline and the places of a small map may weigh, in cells. */
const LEAST_CELLS = 5000;

/** A large map takes long to encode, and a whole class asks for it at once. */
const answers = new LRUCache<string, GetMapResponse>({
  maxSize: 8 * MAX_CELLS,
  sizeCalculation: ({ map }) => Math.max(LEAST_CELLS, map?.cells.length ?? 0),
});

export function mapAnswer(world: World, mapHash: string, language: string): GetMapResponse {
  const key = `${world.worldId} ${mapHash} ${languageCode(language)}`;
  const answer = answers.get(key) ?? encodedOnce({ mapHash, map: mapView(world, language) });
  answers.set(key, answer);
  return answer;
}
